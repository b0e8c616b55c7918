/** Hints for the questions that the game asks: targets, cards to take or give up, options and mulligans. */
import { at } from "../../../engine/arrays.ts";
import type { Hint } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { capitalised, count, listed } from "../../../engine/words.ts";
import type { Move } from "../core/moves.ts";
import { type Game, type GameObject, objectsAt, permanentsOf, type Question } from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Purpose } from "../vocabulary/types.ts";
import { handOf, isLand, namesOf, targetsIn, withStats } from "./changes.ts";
import { effectsOf } from "./effects.ts";
import { whyColour } from "./lands.ts";

type Answer = Extract<Move, { kind: "answer" }>;

const ORDERS: Partial<Record<Purpose, string>> = {
  target: "Target #",
  attach: "Enchant #",
  defender: "Attack #",
  copy: "Copy #",
  sacrifice: "Sacrifice #",
  discard: "Discard #",
  return: "Return #",
  bottom: "Put # on the bottom",
  take: "Take #",
  search: "Take #",
  ramp: "Take #",
  name: "Name #",
  split: "Make a pile of #",
  "keep legend": "Keep #",
};
const AIMED: readonly Purpose[] = ["target", "attach", "defender", "copy"];
const GIVEN_UP: readonly Purpose[] = ["sacrifice", "discard", "return", "bottom"];
const RULES_OF_THUMB: Partial<Record<Purpose, string>> = {
  target: "Of the targets on offer, this one serves you best.",
  strip: "It is the card that they would miss most.",
  name: "It is the likeliest to be revealed.",
  split: "They get the pile that they prefer, so make the two alike in worth.",
  "keep legend": "It is worth more as it stands.",
  colour: "It is the colour that matters most, given your hand and the table.",
};
/** With so many lands in play and in hand, one more seldom matters. */
const ENOUGH_LANDS = 5;

function landsOf(game: Game, seat: Seat, except: readonly GameObject[]): number {
  return [...permanentsOf(game, seat), ...handOf(game, seat)].filter(
    (each) => isLand(each) && !except.includes(each),
  ).length;
}

function whyGiveUp(game: Game, seat: Seat, chosen: readonly GameObject[], purpose: Purpose): string {
  const lands = landsOf(game, seat, chosen);
  if (chosen.every(isLand) && purpose === "return") return "A land costs no mana to play again.";
  if (chosen.every(isLand) && lands >= ENOUGH_LANDS - 2)
    return `You have ${count(lands, "other land")}, in play and in hand.`;
  if (chosen.every(({ zone, card }) => zone !== "battlefield" && card.manaValue > lands + 1))
    return `With ${count(lands, "land")}, you are far from casting ${chosen.length > 1 ? "them" : "it"}.`;
  return `You will miss ${chosen.length > 1 ? "them" : "it"} least.`;
}

function whyTake(
  game: Game,
  seat: Seat,
  chosen: readonly GameObject[],
  offered: readonly GameObject[],
): string {
  const colour = chosen.length === 1 && whyColour(game, seat, at(chosen, 0));
  if (colour) return colour;
  if (offered.every(isLand)) return "It best suits the colours that you need.";
  if (chosen.every(isLand))
    return `You have ${count(landsOf(game, seat, chosen), "land")}, and can use another.`;
  return `Of these, ${chosen.length > 1 ? "they do" : "it does"} most for the mana that you have.`;
}

function divisionHint(
  { seat }: Knowledge,
  game: Game,
  { objects, lethal }: Question,
  { picks }: Answer,
): Hint {
  const shares = objects.flatMap((id, place) =>
    picks[place] ? `${picks[place]} to ${targetsIn(game, seat, [id])}` : [],
  );
  const killed = objects.filter(
    (_, place) => at(picks, place) >= (lethal[place] ?? Number.POSITIVE_INFINITY),
  );
  const reason =
    killed.length > 0
      ? `That is lethal to their ${withStats(objectsAt(game, killed))}.`
      : "It is too little to kill a blocker.";
  return { advice: `Deal ${listed(shares)}`, reason };
}

function pickHint(known: Knowledge, game: Game, question: Question, move: Answer): Hint {
  const { seat } = known;
  const { kind, purpose, objects } = question;
  if (kind === "cast") return { advice: "Do not cast it", reason: "It would do you no good now." };
  const ids = move.picks.map((place) => at(objects, place));
  const chosen = objectsAt(game, ids);
  if (kind === "order")
    return {
      advice: `Order them ${chosen.map(({ card }) => card.name).join(", then ")}`,
      reason: purpose === "arrange" ? "You draw first what you need most." : "The order seldom matters here.",
    };
  if (ids.length === 0)
    return purpose === "bottom"
      ? {
          advice: `Leave ${namesOf(objectsAt(game, objects))} on top`,
          reason: "That is better for you than an unknown draw.",
        }
      : { advice: "Choose none", reason: "Nothing on offer would help you." };
  const isAimed = AIMED.includes(purpose);
  const effects =
    isAimed && effectsOf(known, move, null, purpose === "target" ? at(chosen, 0).card.name : "");
  const isOwnLoss =
    GIVEN_UP.includes(purpose) &&
    chosen.every(({ controller, zone }) => controller === seat && zone !== "graveyard");
  const rule =
    RULES_OF_THUMB[purpose] ??
    (isAimed
      ? "It makes most difference there."
      : isOwnLoss
        ? whyGiveUp(game, seat, chosen, purpose)
        : whyTake(game, seat, chosen, objectsAt(game, objects)));
  return {
    advice: (ORDERS[purpose] ?? "Choose #").replace(
      "#",
      isAimed ? targetsIn(game, seat, ids) : namesOf(chosen),
    ),
    reason: effects ? `${capitalised(effects)}.` : rule,
  };
}

function whyMulligan(hand: readonly GameObject[], keeps: boolean): string {
  const lands = hand.filter(isLand).length;
  const early = hand.filter((object) => !isLand(object) && object.card.manaValue <= 3).length;
  const holding = `With ${count(lands, "land")} and ${count(early, "spell")} at three mana or less`;
  if (keeps) return `${holding}, this is better than a new hand with a card fewer.`;
  return `${holding}, you would too often ${lands > hand.length / 2 ? "run out of things to do" : "be unable to cast your spells"}.`;
}

function optionHint(known: Knowledge, game: Game, { purpose, labels, shown }: Question, move: Answer): Hint {
  const pick = at(move.picks, 0);
  const label = at(labels, pick);
  if (purpose === "start")
    return {
      advice: label,
      reason:
        pick === 0
          ? "Being a turn ahead is usually worth more than the extra card."
          : "The extra card is worth the wait.",
    };
  if (purpose === "mulligan")
    return { advice: label, reason: whyMulligan(objectsAt(game, shown), pick === 0) };
  if (purpose === "split")
    return { advice: `Take ${label.toLowerCase()}`, reason: "Its cards are worth more to you." };
  const other: Move | null = labels.length === 2 ? { kind: "answer", picks: [1 - pick] } : null;
  const otherwise =
    label === "Yes"
      ? "It does you more good than it costs."
      : label === "No"
        ? "It is not worth it here."
        : "Of the choices, it does most for you here.";
  const effects = purpose !== "colour" && effectsOf(known, move, other);
  return {
    advice: `Choose “${capitalised(label)}”`,
    reason: effects ? `${capitalised(effects)}.` : (RULES_OF_THUMB[purpose] ?? otherwise),
  };
}

export function answerHint(known: Knowledge, game: Game, question: Question, move: Answer): Hint {
  if (question.kind === "divide") return divisionHint(known, game, question, move);
  return (question.kind === "option" ? optionHint : pickHint)(known, game, question, move);
}
