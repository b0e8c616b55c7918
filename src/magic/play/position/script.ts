/** Plays a position's script, one checked move at a time. */
import { type Chance, seededChance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import type { Seat } from "../../../engine/game.ts";
import { playScript, refuse } from "../../../engine/position.ts";
import { listed } from "../../../engine/words.ts";
import {
  attackersIn,
  creaturesOf,
  defendersAgainst,
  possibleAttackers,
  whyCannotBlock,
  whyIllegalAttack,
  whyIllegalBlocks,
} from "../core/combat.ts";
import { copyGame } from "../core/copy.ts";
import { apply, check, type Move, PASS } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import { type Game, has, type Id, idsOf, objectAt, otherSeat } from "../core/state.ts";
import { isStopped } from "../core/stops.ts";
import { format } from "../format.ts";
import type { MagicPlay } from "../public.ts";
import { plainAnswer } from "../rules.ts";
import { KEYWORD } from "../vocabulary/types.ts";
import { type ActionStep, actionMove, offeredMove } from "./actions.ts";
import { type Answers, isMinor, picksFor, take, yesOrNo } from "./answers.ts";
import { type Moment, readPosition, type ScriptStep } from "./form.ts";
import { allNamed } from "./names.ts";
import { setUp } from "./setup.ts";

interface Playing {
  readonly game: Game;
  readonly answers: readonly Answers[];
  /** The bots' own luck. */
  readonly chance: Chance;
  /** For each seat, the bot that plays it during this step. */
  bots: readonly (Bot<MagicPlay> | null)[];
}

function make({ game }: Playing, move: Move): void {
  const checked = check(game, move);
  apply(game, checked.ok ? checked.value : refuse(checked.error.message));
}

/** A bot is stopped only where it would be at a table, and sees only what its seat knows. */
function botMove({ game, chance }: Playing, bot = format.bots.casual): Move {
  const [seat, usual] = [toAct(game) as Seat, copyGame(game)];
  // An action that is half answered must be run again just as it was.
  if (game.answers.length === 0) for (const player of usual.players) player.stopsAlways = false;
  if (!game.question && !isStopped(usual, seat)) return PASS;
  return bot.choose(format.game.knowledge(usual, seat), format.game.legalMoves(usual), chance);
}

function nextMove(playing: Playing): Move {
  const { game } = playing;
  const { question } = game;
  const seat = toAct(game) as Seat;
  const [bot, answers] = [playing.bots[seat], playing.answers[seat] as Answers];
  if (bot) return question && isMinor(question) ? plainAnswer(game, question) : botMove(playing, bot);
  if (!question) return PASS;
  if (question.kind === "cast")
    return offeredMove(game, answers, seat, () => botMove(playing)) ?? botMove(playing);
  const picks = picksFor(game, answers, question);
  if (picks) return { kind: "answer", picks };
  const isPlain = isMinor(question) || question.kind === "attack" || question.kind === "block";
  return isPlain ? plainAnswer(game, question) : botMove(playing);
}

function playUntil(playing: Playing, isThere: (game: Game) => boolean): void {
  while (!playing.game.ending && !isThere(playing.game)) make(playing, nextMove(playing));
}

function answerAll(playing: Playing): void {
  playUntil(playing, ({ question }) => !question);
}

function resolve(playing: Playing, amount: number): void {
  const { game } = playing;
  for (let left = amount; left > 0 && game.stack.length > 0 && !game.ending; left--) {
    if (game.passed === 0) make(playing, PASS);
    make(playing, PASS);
    answerAll(playing);
  }
}

function passUntil(playing: Playing, moment: Moment): void {
  const { turn, step: from } = playing.game;
  playUntil(playing, (game) => {
    if (game.question) return false;
    if (moment === "next turn") return game.turn > turn && game.step === "first main";
    return game.step === moment && (from !== moment || game.stack.length === 0);
  });
}

/** The first creature so named that is able or, for the sake of the reason why not, the first of all. */
function creatureNamed(game: Game, seat: Seat, name: string, used: Id[], isAble: (id: Id) => boolean): Id {
  const free = idsOf(creaturesOf(game, seat)).filter((id) => !used.includes(id));
  const named = allNamed(game, free, name);
  const id = named.find(isAble) ?? named[0] ?? refuse(`Seat ${seat} has no creature called ${name} left.`);
  used.push(id);
  return id;
}

/** The game skips the question when nothing could be declared. False if it is over first. */
function passToDeclaration(playing: Playing, step: "declare attackers" | "declare blockers"): boolean {
  const { game } = playing;
  playUntil(playing, () => game.step !== step);
  playUntil(
    playing,
    () => game.step === step || (step === "declare blockers" && game.step === "end of combat"),
  );
  return !game.ending;
}

function attack(playing: Playing, named: readonly (string | readonly [string, string])[]): void {
  const { game } = playing;
  if (!passToDeclaration(playing, "declare attackers")) return;
  const [seat, able, used]: [Seat, Id[], Id[]] = [game.active, idsOf(possibleAttackers(game)), []];
  const attackers = named.map((entry) => {
    const [name, defender] = typeof entry === "string" ? [entry, `seat ${otherSeat(seat)}`] : entry;
    return [
      creatureNamed(game, seat, name, used, (id) => able.includes(id)),
      allNamed(game, defendersAgainst(game, seat), defender)[0] ?? refuse(`${defender} cannot be attacked.`),
    ];
  });
  const reason = whyIllegalAttack(game, { attackers, exerted: [] });
  if (reason) refuse(reason);
  const botExerts = (id: Id): boolean => {
    const move = botMove(playing);
    return move.kind === "attack" && move.exerted.includes(id);
  };
  const exerted = used.filter(
    (id) =>
      has(objectAt(game, id), KEYWORD.exert) &&
      (take(playing.answers[seat] as Answers, yesOrNo) ?? botExerts(id)),
  );
  if (game.question?.kind === "attack") make(playing, { kind: "attack", attackers, exerted });
}

function block(playing: Playing, named: readonly (readonly [string, string])[]): void {
  const { game } = playing;
  if (!passToDeclaration(playing, "declare blockers")) return;
  const used: Id[] = [];
  const blocks = named.map(([blockerName, attackerName]) => {
    const attackers = allNamed(game, idsOf(attackersIn(game)), attackerName);
    const blockable = (blocker: Id): Id | undefined =>
      attackers.find((id) => !whyCannotBlock(game, objectAt(game, blocker), objectAt(game, id)));
    const blocker = creatureNamed(
      game,
      otherSeat(game.active),
      blockerName,
      used,
      (id) => blockable(id) !== undefined,
    );
    return [blocker, blockable(blocker) ?? attackers[0] ?? refuse(`${attackerName} is not attacking.`)];
  });
  const reason = whyIllegalBlocks(game, blocks);
  if (reason) refuse(reason);
  if (game.question?.kind === "block") make(playing, { kind: "block", blocks });
}

function act(playing: Playing, step: ActionStep): void {
  const { game } = playing;
  const seat = step.seat ?? game.active;
  if (game.priority !== seat) make(playing, PASS);
  make(playing, actionMove(game, playing.answers[seat] as Answers, seat, step));
}

function botNamed(name: string): Bot<MagicPlay> {
  const bot = Object.entries(format.bots).find(([known]) => known === name)?.[1];
  return bot ?? refuse(`There is no bot called "${name}", only ${listed(Object.keys(format.bots))}.`);
}

function playStep(playing: Playing, step: ScriptStep): void {
  playing.bots = [0, 1].map((seat) =>
    "bot" in step && (step.seats?.includes(seat) ?? true) ? botNamed(step.bot) : null,
  );
  if ("resolve" in step) resolve(playing, step.resolve === "all" ? Number.POSITIVE_INFINITY : step.resolve);
  else if ("attack" in step) attack(playing, step.attack);
  else if ("block" in step) block(playing, step.block);
  else if ("bot" in step || "until" in step) passUntil(playing, step.until ?? "next turn");
  else act(playing, step);
  answerAll(playing);
}

/** The game as the script leaves it. Throws a `PositionError` for a malformed position, or an `IllegalStep`. */
export function playPosition(written: unknown): Game {
  const position = readPosition(written);
  const answers = position.seats.map((seat) => ({ written: seat.answers, unused: seat.answers }));
  const playing: Playing = { game: setUp(position), answers, chance: seededChance(1), bots: [] };
  answerAll(playing);
  playScript(
    position.script,
    () => !!playing.game.ending,
    (step) => playStep(playing, step),
  );
  return playing.game;
}
