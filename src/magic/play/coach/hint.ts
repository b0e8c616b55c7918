/** The expert's move as an order and a reason, from what one seat knows. */
import type { Chance } from "../../../engine/chance.ts";
import type { Hint } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { capitalised, listed } from "../../../engine/words.ts";
import { bots } from "../bots/bots.ts";
import { type Action, isInstantSpeed, isSorceryTime, legalActions } from "../core/actions.ts";
import { possibleAttackers } from "../core/combat.ts";
import { capacityOf, findPayment, manaSources, priceOf } from "../core/mana.ts";
import { type ActionMove, actionOf, apply, type Move, PASS } from "../core/moves.ts";
import { type Game, type GameObject, has, idsOf, isA, objectAt, objectsAt, playerAt } from "../core/state.ts";
import { type Knowledge, knowledge, positionOf } from "../knowledge.ts";
import { KEYWORD, TYPE } from "../vocabulary/types.ts";
import { answerHint } from "./answers.ts";
import { handOf, isLand, losses, namesOf, targetsIn, withArticle } from "./changes.ts";
import { attackHint, blockHint, whyHoldBack } from "./combat.ts";
import { abilityOf, effectsOf } from "./effects.ts";
import { landHint } from "./lands.ts";
import { imagined, settled } from "./trial.ts";

const SPENDING = {
  sacrifice: "sacrificing",
  discard: "discarding",
  exile: "exiling",
  tap: "tapping",
  return: "returning",
} as const;

function castsEquipment({ kind, object }: Action): boolean {
  return kind === "cast" && object.subtypes.includes("Equipment");
}

/** For a play whose gain does not show at once. */
function ruleFor(game: Game, action: Action): string {
  const { kind, object, seat, cost, script } = action;
  const ability = abilityOf(object);
  if (castsEquipment(action)) return "Once you pay to equip it, it improves one creature after another.";
  const keyword = object.abilities.activated.find((each) => each.script === script)?.name;
  if (keyword === "equip") return "That is the creature that makes most of it.";
  if (keyword === "suspend") return "You pay a little now, and cast it for nothing when its time is up.";
  if (kind === "cast" && object.subtypes.includes("Vehicle"))
    return `Whenever you crew it, you have ${withArticle(`${object.power}/${object.toughness}`)}.`;
  if (kind === "cast" && !isA(object, TYPE.instant | TYPE.sorcery))
    return ability ? `It gives you ${ability} for later.` : "It pays off over the turns to come.";
  if (game.active !== seat && game.step === "end step")
    return "You are about to untap, so it takes nothing from your own turn.";
  return cost.mana.text
    ? "It gains little at once, but is the best use of this mana."
    : "It gains little at once, but costs no mana.";
}

function actionHint(known: Knowledge, game: Game, move: ActionMove): Hint {
  const { kind, way, x, targets, split, spent } = move;
  const action = actionOf(game, known.seat, move) as Action;
  const { spending, self } = action.cost;
  const details = [way, action.script.label, x > 0 && kind !== "mana" && `X = ${x}`]
    .filter(Boolean)
    .join(", ");
  const aimed =
    split.length > 1
      ? `: ${listed(targets.flat().map((id, place) => `${split[place]} to ${targetsIn(game, known.seat, [id])}`))}`
      : ` on ${targetsIn(game, known.seat, targets.flat())}`;
  const advice = [
    `${kind === "cast" ? "Cast" : "Use"} ${action.object.card.name}`,
    details && ` (${details})`,
    targets.flat().length > 0 && aimed,
    spent.length > 0 &&
      `, ${spending ? SPENDING[spending.action] : "paying with"} ${namesOf(objectsAt(game, spent))}`,
  ];
  const instead: Move = game.question ? { kind: "answer", picks: [] } : PASS;
  const effects = effectsOf(known, move, instead);
  const paid = [...(spending?.action === "tap" ? [] : spent), ...(self === "sacrifice" ? [move.object] : [])];
  const given = idsOf(losses(game, settled(known, move), known.seat)).filter(
    (id) => paid.includes(id) || (kind === "cast" && targets.flat().includes(id)),
  );
  const doomed = losses(game, settled(known, instead), known.seat).filter(({ id }) => given.includes(id));
  const isOnCurve =
    kind === "cast" &&
    isSorceryTime(game, known.seat) &&
    action.object.card.manaValue === capacityOf(manaSources(game, known.seat)) &&
    !way &&
    !action.object.card.discount &&
    !has(action.object, KEYWORD.delve | KEYWORD.convoke);
  const reasons = [
    effects && `${capitalised(effects)}.`,
    ((!effects && doomed.length === 0) || castsEquipment(action)) && ruleFor(game, action),
    doomed.length > 0 && `You are about to lose your ${namesOf(doomed)} anyway.`,
    isOnCurve && isA(action.object, TYPE.creature) && "That puts all your mana to use.",
  ];
  return { advice: advice.filter(Boolean).join(""), reason: reasons.filter(Boolean).join(" ") };
}

/** Two at most. */
function namesFor(actions: readonly Action[]): string[] {
  return [...new Set(actions.map(({ object }) => object.card.name))].slice(0, 2);
}

function whyKeep(actions: readonly Action[]): string {
  const held = listed(namesFor(actions.filter(({ kind }) => kind === "cast")));
  return held && `Keep ${held} for a better moment.`;
}

function whyNotCycle(actions: readonly Action[]): string {
  const held = namesFor(actions.filter(({ cost }) => cost.self === "discard")).join(" or ");
  return held && `You could cycle ${held}, but the card is worth keeping.`;
}

/** A spell, or an ability that costs mana and can answer something. */
function isWorthWaitingFor({ kind, cost, script }: Action): boolean {
  return kind === "cast" || (cost.mana.text !== "" && script.targets.length > 0);
}

function whyUncast(game: Game, seat: Seat): string {
  const spells = handOf(game, seat).filter((object) => !isLand(object));
  const mana = capacityOf(manaSources(game, seat));
  const cheap = spells.find(({ card }) => card.manaValue <= mana);
  if (!cheap)
    return spells.length > 0 ? "You lack the mana for the spells that you hold." : "You hold no more spells.";
  const { name, cost } = cheap.card;
  return findPayment(manaSources(game, seat), priceOf(cost))
    ? `${name} has nothing to work on yet.`
    : `You lack the colours for ${name}.`;
}

/** Why a main phase has no more plays in it. */
function whyDone(game: Game, seat: Seat): string {
  const actions = legalActions(game, seat);
  const ready = namesFor(actions.filter((action) => isInstantSpeed(action) && isWorthWaitingFor(action)));
  if (ready.length > 0) return `Your mana stays free for ${ready.join(" or ")} on their turn.`;
  return whyKeep(actions) || whyNotCycle(actions) || whyUncast(game, seat);
}

function resolveHint(top: GameObject, seat: Seat, keep: string): Hint {
  const reason = top.controller === seat ? "It needs no help." : "You have no good answer to it.";
  return {
    advice: `Let ${top.card.name}${isA(top, TYPE.ability) ? "’s ability" : ""} resolve`,
    reason: `${reason} ${keep}`.trimEnd(),
  };
}

function waitHint(known: Knowledge, game: Game, { kind }: Move): Hint {
  const { seat } = known;
  const keep = whyKeep(legalActions(game, seat));
  const top = game.stack.at(-1);
  if (top !== undefined) return resolveHint(objectAt(game, top), seat, keep);
  if (isSorceryTime(game, seat)) {
    const couldAttack = game.step === "first main" && possibleAttackers(game).some(({ power }) => power > 0);
    const advice =
      kind === "pass" && game.step === "first main" ? "Go to your second main phase" : "End your turn";
    const reasons = [couldAttack && whyHoldBack(known, game), whyDone(game, seat)];
    return {
      advice: `${advice}${couldAttack ? " without attacking" : ""}`,
      reason: reasons.filter(Boolean).join(" "),
    };
  }
  if (game.step !== "declare blockers" && game.step !== "first-strike damage")
    return { advice: "Do nothing for now", reason: keep || "None of your abilities is worth using yet." };
  const effects = effectsOf(known, PASS, null);
  return {
    advice: "Go on to damage",
    reason:
      `${effects ? `As the combat stands, ${effects}.` : "No play would improve this combat enough."} ${keep}`.trimEnd(),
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

/** Cards are named from the seat's own position, which holds only those that it knows. */
export function explain(known: Knowledge, move: Move, chance: Chance): Hint {
  const game = positionOf(known, chance);
  if ("object" in move) return (move.kind === "play" ? landHint : actionHint)(known, game, move);
  if (move.kind === "attack") return attackHint(known, game, move);
  if (move.kind === "block") return blockHint(known, game, move);
  if (move.kind === "answer" && game.question) return answerHint(known, game, game.question, move);
  const blocking = atBlocks(known);
  return blocking ? hint(blocking, chance) : waitHint(known, game, move);
}

export function hint(known: Knowledge, chance: Chance): Hint {
  return explain(known, bots.expert.choose(known, [], chance), chance);
}
