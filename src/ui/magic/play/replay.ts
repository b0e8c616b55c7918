/** One move can run through a spell and a whole combat. This cuts its log into moments, and draws the table at each. */
import type { Seat } from "../../../engine/game.ts";
import type { LogEntry, PermanentView, PlayTable, StackView } from "../../../magic/play/public.ts";

import { isEcho } from "./story.ts";

type Kind = LogEntry["kind"];

/** How long a bot's play stays on the screen, in milliseconds. */
const PLAYS: Partial<Record<Kind, number>> = {
  mulligan: 900,
  play: 650,
  cast: 1700,
  activate: 1300,
  trigger: 1200,
  attack: 1000,
  block: 1200,
};
const TURN = 500;
const RESULT = 1000;
const UNREMARKABLE: readonly Kind[] = ["draw", "shuffle", "pay", "keep", "starts"];

export interface Moment {
  readonly entries: readonly LogEntry[];
  /** Its end in the log. */
  readonly end: number;
  readonly duration: number;
}

/** Entries of one sort are shown together, but for plays, which come one at a time. */
function sortOf({ kind }: LogEntry): string {
  if (kind in PLAYS || kind === "turn") return kind;
  return kind === "damage" || kind === "prevent" ? "damage" : "result";
}

function durationOf(
  entries: readonly LogEntry[],
  end: number,
  table: PlayTable,
  bots: readonly boolean[],
): number {
  const [first] = entries;
  if (!first) return 0;
  const { kind, seat } = first;
  const isLast = end === table.log.length;
  // What is still on the table when a person must act needs no pause.
  const isWaiting = isLast && table.waiting !== null && !bots[table.waiting.seat];
  const stands = table.stack.length > 0 || table.battlefield.some(({ attacking }) => attacking !== null);
  if (kind === "turn") return bots[seat] ? TURN : 0;
  if (kind in PLAYS) return bots[seat] && !(isWaiting && stands) ? (PLAYS[kind] ?? 0) : 0;
  if (sortOf(first) === "damage") return isWaiting && table.active === seat ? 0 : RESULT;
  const lastPlay = table.log.findLast((entry, place) => place < end && entry.kind in PLAYS);
  return isWaiting ||
    !bots[lastPlay?.seat ?? 0] ||
    entries.every((entry) => UNREMARKABLE.includes(entry.kind))
    ? 0
    : RESULT;
}

/** The next moment from this place in the log that is worth a pause. */
export function nextMoment(table: PlayTable, from: number, bots: readonly boolean[]): Moment | null {
  const { log } = table;
  for (let start = from, end = from + 1; start < log.length; start = end++) {
    const sort = sortOf(log[start] as LogEntry);
    if (["block", "damage", "result"].includes(sort))
      while (log[end] && sortOf(log[end] as LogEntry) === sort) end++;
    const entries = log.slice(start, end).filter((entry) => !isEcho(entry, log));
    const duration = durationOf(entries, end, table, bots);
    if (duration > 0) return { entries, end, duration };
  }
  return null;
}

function permanentAfter(permanent: PermanentView, { kind, seat, objects, amount }: LogEntry): PermanentView {
  const place = objects.findIndex(({ id }) => id === permanent.id);
  if (kind === "turn") {
    const isOwn = permanent.controller === seat;
    return {
      ...permanent,
      attacking: null,
      blocking: null,
      damage: 0,
      tapped: permanent.tapped && !isOwn,
      isSummoningSick: permanent.isSummoningSick && !isOwn,
    };
  }
  if (place < 0) return permanent;
  if (kind === "attack") return { ...permanent, attacking: 1 - seat };
  if (kind === "block" && place === 0) return { ...permanent, blocking: objects[1]?.id ?? null };
  return kind === "damage" && place === 1 ? { ...permanent, damage: permanent.damage + amount } : permanent;
}

function lifeChange({ kind, seat, objects, amount }: LogEntry, player: Seat): number {
  if (kind === "life") return seat === player ? amount : 0;
  return kind === "damage" && objects[1]?.id === player ? -amount : 0;
}

function onStack(
  { kind, seat, objects: [source, ...targets], detail }: LogEntry,
  { faces }: PlayTable,
): StackView[] {
  const face = source && ["cast", "activate", "trigger"].includes(kind) && faces[source.name];
  if (!face) return [];
  const { id } = source;
  return [
    {
      id,
      face,
      controller: seat,
      isAbility: kind !== "cast",
      source: id,
      label: detail,
      way: "",
      x: null,
      targets: targets.map((target) => target.id),
    },
  ];
}

/** The table at a moment between two that are known, as nearly as the log tells. */
export function tableAt(moment: Moment, before: PlayTable, after: PlayTable): PlayTable {
  const passed = after.log.slice(before.log.length, moment.end);
  const stack = moment.entries.flatMap((entry) => onStack(entry, after));
  const done = passed.slice(0, passed.length - stack.length);
  const namesIn = (kinds: readonly Kind[]): string[] =>
    done.flatMap(({ kind, objects }) => (kinds.includes(kind) ? objects.map(({ name }) => name) : []));
  const stays = ({ id }: PermanentView, table: PlayTable): boolean =>
    table.battlefield.some((other) => other.id === id);
  // A card is a new object in each zone, so only its name links it to what the log says of it.
  const [come, gone] = [
    [...namesIn(["play", "cast", "token", "move"]), ...before.stack.map(({ face }) => face.name)],
    namesIn(["dies", "sacrifice", "move"]),
  ];
  const turn = passed.findLast(({ kind }) => kind === "turn");
  const isCombat = passed
    .slice(turn ? passed.indexOf(turn) : 0)
    .some(({ kind }) => kind === "attack" || kind === "block");
  return {
    ...before,
    turn: turn?.amount ?? before.turn,
    active: turn?.seat ?? before.active,
    step: isCombat ? "declare attackers" : turn ? "first main" : before.step,
    players: before.players.map((player, seat) => ({
      ...player,
      life: passed.reduce((life, entry) => life + lifeChange(entry, seat), player.life),
    })),
    battlefield: [
      ...before.battlefield.filter(
        (permanent) => stays(permanent, after) || !gone.includes(permanent.face.name),
      ),
      ...after.battlefield
        .filter((permanent) => !stays(permanent, before) && come.includes(permanent.face.name))
        .map((permanent) => ({ ...permanent, attacking: null, blocking: null, damage: 0 })),
    ].map((permanent) => passed.reduce(permanentAfter, permanent)),
    stack,
  };
}
