/** Hints for attacks and blocks. */
import { at } from "../../../engine/arrays.ts";
import type { Hint } from "../../../engine/coach.ts";
import { capitalised } from "../../../engine/words.ts";
import { withAnimated } from "../bots/animation.ts";
import {
  attackersIn,
  creaturesOf,
  possibleAttackers,
  whyCannotBlock,
  whyIllegalBlocks,
} from "../core/combat.ts";
import type { Move } from "../core/moves.ts";
import { type Game, idsOf, objectAt, objectsAt, otherSeat, playerAt } from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";
import { lifeLost, losses, namesOf, targetsIn, withStats } from "./changes.ts";
import { effectsOf } from "./effects.ts";
import { settled } from "./trial.ts";

type Attack = Extract<Move, { kind: "attack" }>;
type Block = Extract<Move, { kind: "block" }>;

const NO_BLOCKS: Block = { kind: "block", blocks: [] };
/** More attackers than this are not named one by one, if they are all there are. */
const MOST_NAMED = 3;

/** Why the creatures that are not among `sent` stay at home. Empty if none does. */
export function whyHoldBack(known: Knowledge, game: Game, sent: Attack["attackers"] = []): string {
  const other = otherSeat(known.seat);
  const home = possibleAttackers(game).filter(
    ({ id, power }) => power > 0 && sent.every(([each]) => each !== id),
  );
  if (home.length === 0) return "";
  const attackers = [...sent, ...home.map(({ id }) => [id, other])];
  const lost = losses(game, settled(known, { kind: "attack", attackers, exerted: [] }), known.seat);
  const atRisk = lost.filter(({ id }) => idsOf(home).includes(id));
  if (atRisk.length > 0) return `Your ${withStats(atRisk)} could be blocked and killed.`;
  if (creaturesOf(game, other).length === 0) return "";
  return `Left untapped, your ${home.length > MOST_NAMED ? "creatures" : namesOf(home)} can block.`;
}

export function attackHint(known: Knowledge, game: Game, move: Attack): Hint {
  const held = whyHoldBack(known, game, move.attackers);
  if (move.attackers.length === 0)
    return { advice: "Do not attack", reason: held || "An attack would gain little." };
  const other = otherSeat(known.seat);
  const attackers = move.attackers.map((pair) => objectAt(game, at(pair, 0)));
  const aside = move.attackers.filter((pair) => pair[1] !== other);
  const walkers = targetsIn(game, known.seat, [...new Set(aside.map((pair) => at(pair, 1)))]);
  const isAll = attackers.length > MOST_NAMED && attackers.length === possibleAttackers(game).length;
  const isSplit = aside.length > 0 && aside.length < attackers.length;
  const advice = [
    `Attack ${walkers && !isSplit ? `${walkers} ` : ""}with ${isAll ? "everything" : namesOf(attackers)}`,
    isSplit && `, sending ${namesOf(aside.map((pair) => objectAt(game, at(pair, 0))))} at ${walkers}`,
    move.exerted.length > 0 && `, and exert ${namesOf(objectsAt(game, move.exerted))}`,
  ];
  const isOpen = withAnimated(game, objectsAt(game, game.battlefield), other).every(
    (blocker) =>
      blocker.controller !== other || attackers.every((attacker) => whyCannotBlock(game, blocker, attacker)),
  );
  const isBlocked = settled(known, move).log?.some(({ kind }) => kind === "block");
  const effects = effectsOf(known, move, null);
  const reason = isOpen
    ? `Nothing of theirs can block${effects && `, so ${effects}`}.`
    : !effects
      ? "They must block or take the damage."
      : isBlocked
        ? `Against their likeliest block, ${effects}.`
        : `They are unlikely to block, and then ${effects}.`;
  return { advice: advice.filter(Boolean).join(""), reason: `${reason} ${held}`.trimEnd() };
}

function whyNoBlock(known: Knowledge, game: Game): string {
  const { seat } = known;
  const unblocked = settled(known, NO_BLOCKS);
  const outcomes = creaturesOf(game, seat).flatMap((blocker) =>
    attackersIn(game).flatMap(({ id }) => {
      const blocks = [[blocker.id, id]];
      if (whyIllegalBlocks(game, blocks)) return [];
      const after = settled(known, { kind: "block", blocks });
      return {
        dies: losses(game, after, seat).includes(blocker),
        kills: losses(game, after, otherSeat(seat)).length > 0,
      };
    }),
  );
  const price = outcomes.some(({ dies }) => !dies)
    ? "A block is not worth the risk"
    : outcomes.some(({ kills }) => kills)
      ? "The trade is not worth your creature"
      : "A lone blocker would die and kill nothing";
  const damage = lifeLost(game, unblocked, seat);
  return damage > 0
    ? `${price}, and you can afford ${damage} damage: it leaves you on ${playerAt(unblocked, seat).life}.`
    : `${price}.`;
}

export function blockHint(known: Knowledge, game: Game, move: Block): Hint {
  const blocks = attackersIn(game).flatMap((attacker) => {
    const blockers = move.blocks
      .filter((pair) => pair[1] === attacker.id)
      .map((pair) => objectAt(game, at(pair, 0)));
    return blockers.length > 0 ? `their ${attacker.card.name} with your ${namesOf(blockers)}` : [];
  });
  const advice = blocks.length > 0 ? `Block ${blocks.join(", and ")}` : "Do not block";
  if (settled(known, move).ending?.winner === otherSeat(known.seat))
    return { advice, reason: "The attack looks lethal however you block." };
  if (blocks.length === 0) return { advice, reason: whyNoBlock(known, game) };
  return {
    advice,
    reason: `${capitalised(effectsOf(known, move, NO_BLOCKS) || "it gets in the attacker’s way")}.`,
  };
}
