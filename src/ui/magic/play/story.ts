/** The log in plain sentences. */
import { sumOf } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import type { LogEntry, PlayTable } from "../../../magic/play/public.ts";
import { isPlayer } from "./decision.ts";

const PLACES: Readonly<Record<string, string>> = {
  hand: "went to hand",
  graveyard: "went to the graveyard",
  exile: "went into exile",
  battlefield: "entered the battlefield",
  library: "went on top of the library",
  bottom: "went to the bottom of the library",
};

/** How far back a recap looks, in entries. */
const RECENT = 24;
const MOST_NAMED = 3;

/** "3 × Soldier and a card". */
function names(objects: LogEntry["objects"], players: readonly string[]): string {
  const all = objects.map(({ id, name }) => (players[id] === "You" ? "you" : (players[id] ?? name)));
  return listed(
    [...new Set(all)].map((name) => {
      const copies = all.filter((other) => other === name).length;
      if (name === "") return copies > 1 ? `${copies} cards` : "a card";
      return copies > 1 ? `${copies} × ${name}` : name;
    }),
  );
}

function clause({ kind, seat, objects, amount, detail }: LogEntry, players: readonly string[]): string {
  const who = players[seat];
  const [all, first, rest] = [objects, objects.slice(0, 1), objects.slice(1)].map((some) =>
    names(some, players),
  );
  const particulars = [detail, amount > 0 && `X = ${amount}`].filter(Boolean).join(", ");
  const aimed = `${particulars && ` (${particulars})`}${rest && `, targeting ${rest}`}`;
  switch (kind) {
    case "turn":
      return who === "You" ? "Your turn" : `${who}’s turn`;
    case "starts":
      return `${who} will play first`;
    case "mulligan":
      return `${who} took a mulligan, to ${amount}`;
    case "keep":
      return `${who} kept ${count(amount, "card")}`;
    case "play":
      return `${who} played ${all}`;
    case "cast":
      return `${who} cast ${first}${aimed}`;
    case "activate":
      return `${who} used ${first}${aimed}`;
    case "trigger":
      return `${first} triggered${aimed}`;
    case "fizzle":
      return `${first} did nothing, as its target or condition was gone`;
    case "counter":
      return `${first} countered ${rest}`;
    case "attack":
      return `${who} attacked with ${all}`;
    case "block":
      return `${first} blocked ${rest}`;
    case "damage":
      return `${first} dealt ${amount} to ${rest}`;
    case "prevent":
      return `${amount} damage to ${rest} was prevented`;
    case "life":
      return `${who} ${amount > 0 ? "gained" : "lost"} ${Math.abs(amount)} life`;
    case "draw":
      return `${who} ${amount === 0 ? "had no card to draw" : `drew ${amount === 1 ? "a card" : `${amount} cards`}`}`;
    case "discard":
      return `${who} discarded ${all}`;
    case "sacrifice":
      return `${who} sacrificed ${all}`;
    case "dies":
      return `${all} went to the graveyard`;
    case "move":
      return `${all} ${PLACES[detail] ?? "moved"}`;
    case "token":
      return `${who} created ${all}`;
    case "counters":
      return `${first} ${amount > 0 ? "got" : "lost"} ${count(Math.abs(amount), `${detail} counter`)}`;
    case "tap":
      return `${first} was tapped`;
    case "regenerate":
      return `${first} regenerated`;
    case "control":
      return `${who} gained control of ${first}`;
    case "reveal":
      return `${who} revealed ${all}`;
    case "choose":
      return `${who} chose ${detail} for ${first}`;
    case "pay":
      return `${who} paid ${detail} for ${first}`;
    case "shuffle":
      return `${who} shuffled`;
  }
}

/** `players` has what each seat is called, which is "You" for someone who plays alone. */
export function sentence(entry: LogEntry, players: readonly string[]): string {
  const text = clause(entry, players);
  return `${text.startsWith("a card") ? `A${text.slice(1)}` : text}.`;
}

/** On the table a large attack can be seen, and its names would take the cards' room. */
function briefSentence(entry: LogEntry, players: readonly string[]): string {
  const { kind, seat, objects } = entry;
  return kind === "attack" && objects.length > MOST_NAMED
    ? `${players[seat]} attacked with ${objects.length} creatures.`
    : sentence(entry, players);
}

export function sentences(entries: readonly LogEntry[], players: readonly string[]): string {
  return entries.map((entry) => briefSentence(entry, players)).join(" ");
}

/** Whether it only says that what was just played or cast has arrived. */
export function isEcho(entry: LogEntry, log: readonly LogEntry[]): boolean {
  if (entry.kind !== "move" || entry.detail !== "battlefield" || entry.objects.length > 1) return false;
  const played = log
    .slice(0, log.lastIndexOf(entry))
    .findLast(({ kind }) => ["play", "cast", "activate", "trigger"].includes(kind));
  return (
    !!played && ["play", "cast"].includes(played.kind) && played.objects[0]?.name === entry.objects[0]?.name
  );
}

/** What may lie between the hits of one combat. */
const BETWEEN_HITS = ["damage", "prevent", "life", "counters"];

/** Hits on one player that land together become one, in the place of the last, from "3 attackers". */
export function withHitsJoined(log: readonly LogEntry[]): LogEntry[] {
  const joined: LogEntry[] = [];
  let hits: LogEntry[] = [];
  let last: LogEntry | undefined;
  for (const entry of log) {
    const [source, victim] = entry.objects;
    if (!BETWEEN_HITS.includes(entry.kind)) hits = [];
    if (entry.kind !== "damage" || !source || !victim || !isPlayer(victim.id)) {
      joined.push(entry);
      continue;
    }
    hits = [...hits.filter(({ objects }) => objects[1]?.id === victim.id), entry];
    const sources = new Set(hits.map(({ objects }) => objects[0]?.id)).size;
    if (last && hits.length > 1) joined.splice(joined.indexOf(last), 1);
    last = {
      ...entry,
      amount: sumOf(hits, ({ amount }) => amount),
      objects: [sources > 1 ? { ...source, name: `${sources} attackers` } : source, victim],
    };
    joined.push(last);
  }
  return joined;
}

/** How the top of the stack came there, or else the last things worth telling, a line for each. */
export function recapOf({ log, stack }: PlayTable, players: readonly string[], lines: number): string {
  const top = stack.at(-1)?.id;
  const told =
    top === undefined
      ? withHitsJoined(log.slice(-RECENT))
          .filter((entry) => !["turn", "draw", "shuffle"].includes(entry.kind) && !isEcho(entry, log))
          .slice(-lines)
      : log.filter(({ objects }) => objects[0]?.id === top).slice(0, 1);
  return told.map((entry) => briefSentence(entry, players)).join("\n");
}

/** The mulligans, and then each turn from its `turn` entry on. */
export function turnsOf(log: readonly LogEntry[]): LogEntry[][] {
  const turns: LogEntry[][] = [[]];
  for (const entry of log) {
    if (entry.kind === "turn") turns.push([]);
    if (!isEcho(entry, log)) turns.at(-1)?.push(entry);
  }
  return turns;
}
