/** The expert's move as an order and a reason, from what one seat knows. */
import { at } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Hint } from "../../../engine/coach.ts";
import { capitalised, count, listed } from "../../../engine/words.ts";
import { bots } from "../bots/bots.ts";
import { legalActions } from "../core/actions.ts";
import { attackersIn, creaturesOf, possibleAttackers, whyCannotBlock } from "../core/combat.ts";
import { type ActionMove, actionOf, apply, type Move, PASS } from "../core/moves.ts";
import {
  type Game,
  type GameObject,
  type Id,
  isA,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  type Question,
} from "../core/state.ts";
import { type Knowledge, knowledge, positionOf } from "../knowledge.ts";
import { type Purpose, TYPE } from "../vocabulary/types.ts";
import { counted, lifeLost, losses, namesOf, withStats } from "./changes.ts";
import { effectsOf, imagined, settled, WINS } from "./effects.ts";

/** Cards are named from `game`, which holds only those that the seat knows. */
interface Asked {
  readonly known: Knowledge;
  readonly game: Game;
}

type Of<Kind> = Extract<Move, { kind: Kind }>;

const isLand = (object: GameObject): boolean => isA(object, TYPE.land);

function targetsIn({ known: { seat }, game }: Asked, ids: readonly Id[]): string {
  return counted(
    objectsAt(game, ids).map(({ id, controller, card }) => {
      if (id < 2) return id === seat ? "yourself" : "your opponent";
      return `${controller === seat ? "your" : "their"} ${card.name}`;
    }),
  );
}

function because(effects: string, otherwise: string): string {
  if (effects === WINS) return "It wins the game, unless they have an answer.";
  return effects ? `It ${effects}.` : otherwise;
}

function castable(game: Game, seat: number): string[] {
  return [
    ...new Set(
      legalActions(game, seat).flatMap(({ kind, object }) => (kind === "cast" ? object.card.name : [])),
    ),
  ];
}

function landHint({ known, game }: Asked, move: ActionMove): Hint {
  const { card, abilities } = objectAt(game, move.object);
  const [now, next] = [game, settled(known, move)].map((each) => castable(each, known.seat));
  const opened =
    next?.filter(
      (name) =>
        !now?.includes(name) &&
        playerAt(game, known.seat).hand.some((id) => objectAt(game, id).card.name === name),
    ) ?? [];
  const isSlow = abilities.replacements.some((how) => how.kind === "entering" && how.tapped);
  const reason = isSlow
    ? "It enters tapped, so it is best played on a turn when you can spare the mana."
    : opened.length > 0
      ? `It gives you the mana for ${opened.slice(0, 2).join(" or ")}.`
      : "A land every turn keeps your mana growing.";
  return { advice: `Play ${card.name}`, reason };
}

/** For a play whose gain does not show at once. */
function ruleFor(object: GameObject, { kind }: ActionMove): string {
  if (object.subtypes.includes("Equipment"))
    return kind === "cast" ? "It will improve one creature after another." : "It does most on that creature.";
  return kind === "cast" && !isA(object, TYPE.instant | TYPE.sorcery)
    ? "It puts your mana to use, and pays off over the turns to come."
    : "It is the best use of what you have now.";
}

function actionHint(asked: Asked, move: ActionMove): Hint {
  const { known, game } = asked;
  const { kind, way, x, targets, spent } = move;
  const object = objectAt(game, move.object);
  const action = actionOf(game, known.seat, move);
  const details = [way, action?.script.label, x > 0 && `X = ${x}`].filter(Boolean).join(", ");
  const advice = [
    `${kind === "cast" ? "Cast" : "Use"} ${object.card.name}`,
    details && ` (${details})`,
    targets.flat().length > 0 && ` on ${targetsIn(asked, targets.flat())}`,
    spent.length > 0 && `, paying with ${namesOf(objectsAt(game, spent))}`,
  ];

  return {
    advice: advice.filter(Boolean).join(""),
    reason: because(
      effectsOf(known, move, game.question ? { kind: "answer", picks: [] } : PASS),
      ruleFor(object, move),
    ),
  };
}

function allOut(game: Game): Move {
  const attackers = possibleAttackers(game).map(({ id }) => [id, otherSeat(game.active)]);
  return { kind: "attack", attackers, exerted: [] };
}

function whyHoldBack({ known, game }: Asked): string {
  const lost = losses(game, settled(known, allOut(game)), known.seat);
  if (lost.length > 0) return `Attacking with everything could cost you your ${withStats(lost)}.`;
  return creaturesOf(game, otherSeat(known.seat)).length > 0
    ? "An attack would gain little, and untapped creatures can block on their turn."
    : "An attack would gain little.";
}

function attackHint(asked: Asked, move: Of<"attack">): Hint {
  const { known, game } = asked;
  if (move.attackers.length === 0) return { advice: "Do not attack", reason: whyHoldBack(asked) };
  const other = otherSeat(known.seat);
  const attackers = move.attackers.map((pair) => objectAt(game, at(pair, 0)));
  const walkers = move.attackers.map((pair) => at(pair, 1)).filter((id) => id !== other);
  const walker = targetsIn(asked, walkers.slice(0, 1));
  const advice = [
    `Attack ${walkers.length === attackers.length ? `${walker} ` : ""}with ${namesOf(attackers)}`,
    walkers.length > 0 && walkers.length < attackers.length && `, sending ${walkers.length} at ${walker}`,
    move.exerted.length > 0 && `, and exert ${namesOf(objectsAt(game, move.exerted))}`,
  ];
  const isOpen = creaturesOf(game, other).every((blocker) =>
    attackers.every((attacker) => whyCannotBlock(game, blocker, attacker)),
  );
  const effects = effectsOf(known, move, null);
  const reason = isOpen
    ? `Nothing of theirs can block${effects && `, so it ${effects}`}.`
    : effects
      ? `Against their likeliest blocks, it ${effects}.`
      : "They have to block or take the damage, and you risk little.";
  return { advice: advice.filter(Boolean).join(""), reason };
}

function blockHint({ known, game }: Asked, move: Of<"block">): Hint {
  const none: Move = { kind: "block", blocks: [] };
  const unblocked = settled(known, none);
  const blocks = attackersIn(game).flatMap((attacker) => {
    const blockers = move.blocks
      .filter((pair) => pair[1] === attacker.id)
      .map((pair) => objectAt(game, at(pair, 0)));
    return blockers.length > 0 ? `${attacker.card.name} with ${namesOf(blockers)}` : [];
  });
  if (blocks.length > 0)
    return {
      advice: `Block ${blocks.join(", and ")}`,
      reason: because(effectsOf(known, move, none), "It gets in the way at little risk."),
    };
  const reason = unblocked.ending
    ? "No block would save you."
    : `Your creatures are worth more than ${lifeLost(game, unblocked, known.seat)} life, and you will still have ${playerAt(unblocked, known.seat).life}.`;
  return { advice: "Do not block", reason };
}

function waitHint(asked: Asked, { kind }: Move): Hint {
  const { game, known } = asked;
  const top = game.stack.at(-1);
  const held = castable(game, known.seat).slice(0, 2);
  const keep = held.length > 0 && `Keep ${listed(held)} for a better moment.`;
  if (top !== undefined)
    return {
      advice: "Let it resolve",
      reason: keep || `You have no good answer to ${objectAt(game, top).card.name}.`,
    };
  const couldAttack =
    game.active === known.seat && game.step === "first main" && possibleAttackers(game).length > 0;
  const reasons = [couldAttack && whyHoldBack(asked), keep].filter(Boolean);
  return {
    advice:
      kind === "pass"
        ? "Do nothing for now"
        : couldAttack
          ? "End your turn without attacking"
          : "End your turn",
    reason: reasons.join(" ") || "There is nothing more worth doing now.",
  };
}

const LEAST_MISSED = "You will miss it least, given your lands and the table.";
const MOST_USEFUL = "It does most for you, given your lands and the table.";

/** The order for a choice of cards, where "#" is the cards, and the rule of thumb behind it. */
const PICKS: Partial<Record<Purpose, readonly [order: string, reason: string]>> = {
  target: ["Target #", "It is the best of the targets."],
  attach: ["Enchant #", "It makes most difference there."],
  copy: ["Copy #", "It is the best thing to have another of."],
  sacrifice: ["Sacrifice #", LEAST_MISSED],
  discard: ["Discard #", LEAST_MISSED],
  return: ["Return #", LEAST_MISSED],
  bottom: ["Put # on the bottom", LEAST_MISSED],
  search: ["Take #", "It best suits the cards that you hold."],
  ramp: ["Put in #", "It best suits the cards that you hold."],
  strip: ["Choose #", "It is the card that they would miss most."],
  split: ["Make a pile of #", "They get the pile that they prefer, so make the two alike in worth."],
  "keep legend": ["Keep #", "It is worth more as it stands."],
};

function pickHint(asked: Asked, { kind, purpose, objects, lethal }: Question, move: Of<"answer">): Hint {
  const { known, game } = asked;
  if (kind === "divide") {
    const shares = objects.flatMap((id, place) =>
      move.picks[place] ? `${move.picks[place]} to ${targetsIn(asked, [id])}` : [],
    );
    const killed = objects.filter(
      (_, place) => at(move.picks, place) >= (lethal[place] ?? Number.POSITIVE_INFINITY),
    );
    const reason =
      killed.length > 0
        ? `That is lethal to their ${withStats(objectsAt(game, killed))}.`
        : "No blocker can be killed.";
    return { advice: `Deal ${listed(shares)}`, reason };
  }
  const ids = move.picks.map((place) => at(objects, place));
  const chosen = objectsAt(game, ids);
  if (kind === "order")
    return {
      advice: `Order them ${chosen.map(({ card }) => card.name).join(", then ")}`,
      reason: purpose === "arrange" ? "You draw first what you need most." : "The order seldom matters here.",
    };
  if (kind === "cast") return { advice: "Do not cast it", reason: "It would do you no good now." };
  if (ids.length === 0)
    return purpose === "bottom"
      ? { advice: "Leave it on top", reason: "It is better than an unknown draw." }
      : { advice: "Choose none", reason: "Nothing on offer would help you." };
  const [order, rule] = PICKS[purpose] ?? ["Choose #", MOST_USEFUL];
  const aims = ["target", "attach", "defender"].includes(purpose);
  return {
    advice: order.replace("#", aims ? targetsIn(asked, ids) : namesOf(chosen)),
    reason: because(
      aims ? effectsOf(known, move, null) : "",
      ids.length > 1 ? rule.replace("miss it", "miss them") : rule,
    ),
  };
}

function whyMulligan(hand: readonly GameObject[], keeps: boolean): string {
  const lands = hand.filter(isLand).length;
  const early = hand.filter((object) => !isLand(object) && object.card.manaValue <= 3).length;
  const holding = `With ${count(lands, "land")} and ${count(early, "spell")} at three mana or less`;
  if (keeps) return `${holding}, this is better than a new hand with a card fewer.`;
  return `${holding}, you would too often ${lands > hand.length / 2 ? "run out of things to do" : "be short of mana"}.`;
}

function optionHint({ known, game }: Asked, { purpose, labels, shown }: Question, move: Of<"answer">): Hint {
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
  const advice = `Choose “${capitalised(label)}”`;
  if (purpose === "colour")
    return { advice, reason: "It is the colour that matters most, given your hand and the table." };
  if (purpose === "split") return { advice, reason: "Its cards are worth more to you." };
  const other: Move | null = labels.length === 2 ? { kind: "answer", picks: [1 - pick] } : null;
  return {
    advice,
    reason: because(effectsOf(known, move, other), "It gains more than the alternative, for what it costs."),
  };
}

/** The screen asks for blocks while the defender still has priority, so a pass there is no answer. */
function atBlocks(known: Knowledge): Knowledge | null {
  const game = imagined(known);
  if (game.step !== "declare attackers" || game.active === known.seat || game.stack.length > 0) return null;
  playerAt(game, game.active).passes = "always";
  apply(game, PASS);
  playerAt(game, game.active).passes = "no";
  return game.question?.kind === "block" ? knowledge(game, known.seat) : null;
}

export function explain(known: Knowledge, move: Move, chance: Chance): Hint {
  const asked = { known, game: positionOf(known, chance) };
  if ("object" in move) return move.kind === "play" ? landHint(asked, move) : actionHint(asked, move);
  if (move.kind === "attack") return attackHint(asked, move);
  if (move.kind === "block") return blockHint(asked, move);
  const { question } = asked.game;
  if (move.kind === "answer" && question)
    return (question.kind === "option" ? optionHint : pickHint)(asked, question, move);
  const blocking = atBlocks(known);
  return blocking ? hint(blocking, chance) : waitHint(asked, move);
}

export function hint(known: Knowledge, chance: Chance): Hint {
  return explain(known, bots.expert.choose(known, [], chance), chance);
}
