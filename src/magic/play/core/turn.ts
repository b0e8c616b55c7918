/** The start of the game (103), and the steps of a turn with what happens as each begins (500 to 514). */
import type { Seat } from "../../../engine/game.ts";
import { EVENT, RULE } from "../vocabulary/types.ts";
import {
  canAnyBlock,
  dealCombatDamage,
  declareAttack,
  hasFirstStrikers,
  leastAttack,
  possibleAttackers,
  whyIllegalAttack,
} from "./combat.ts";
import { emit } from "./events.ts";
import { leaveCombat, refresh } from "./layers.ts";
import { ask, chooseOption, pick } from "./questions.ts";
import {
  type Game,
  isPresent,
  NO_IDS,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  record,
  STEPS,
  type Step,
} from "./state.ts";
import { discard, draw, moveAll, shuffle } from "./zones.ts";

export const HAND_SIZE = 7;

/** `game.active` is the seat that chooses. */
function chooseStarter(game: Game): void {
  const option = chooseOption(game, ["Play first", "Draw first"], { seat: game.active, purpose: "start" });
  if (option === null) return;
  game.active = game.priority = game.starter = option === 0 ? game.active : otherSeat(game.active);
  record(game, "starts", game.active);
  for (const seat of [0, 1]) draw(game, seat, HAND_SIZE);
}

/** The London mulligan (103.5). The players decide in turn, and cards go to the bottom once a hand is kept. */
function decideHand(game: Game, seat: Seat): void {
  const player = playerAt(game, seat);
  const { hand, mulligans } = player;
  const labels = mulligans < HAND_SIZE ? ["Keep", "Mulligan"] : ["Keep"];
  const option = chooseOption(game, labels, { seat, purpose: "mulligan", shown: hand.slice(), most: 1 });
  if (option === null) return;
  if (option === 0) {
    const returned =
      mulligans > 0
        ? pick(game, hand.slice(), { seat, purpose: "bottom", least: mulligans, most: mulligans })
        : NO_IDS;
    if (!returned) return;
    moveAll(game, objectsAt(game, returned), "bottom");
    player.hasKept = true;
    record(game, "keep", seat, [], hand.length);
  } else {
    moveAll(game, objectsAt(game, hand), "library");
    shuffle(game, seat);
    draw(game, seat, HAND_SIZE);
    record(game, "mulligan", seat, [], HAND_SIZE - ++player.mulligans);
  }
  if (!playerAt(game, otherSeat(seat)).hasKept) game.priority = otherSeat(seat);
}

function untap(game: Game): void {
  const { active } = game;
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    const isExerted = (object.exertedBy & (1 << active)) !== 0;
    object.exertedBy &= ~(1 << active);
    object.used = 0;
    if (object.controller !== active) continue;
    if (!isExerted && !object.isFrozen && (object.rules & RULE["doesn't untap"]) === 0) object.tapped = false;
    object.isFrozen = false;
    object.wasNew = object.isNew;
    object.isNew = false;
  }
  game.isStale = true;
}

function beginTurn(game: Game): void {
  if (game.turn++ > 0) game.active = otherSeat(game.active);
  game.actions = 0;
  for (const player of game.players) {
    player.landsPlayed = 0;
    player.facts = 0;
    player.hitBy = NO_IDS;
    player.passes = "no";
  }
  if (game.permissions.length > 0)
    game.permissions = game.permissions.filter(({ turn }) => turn >= game.turn);
  record(game, "turn", game.active, [], game.turn);
  untap(game);
}

/** False while the active player is asked. */
function beginAttack(game: Game): boolean {
  const { active: seat, plannedAttack } = game;
  game.plannedAttack = null;
  if (possibleAttackers(game).length === 0) return true;
  const isPlanGood = plannedAttack && whyIllegalAttack(game, plannedAttack) === null;
  const attack = isPlanGood ? plannedAttack : playerAt(game, seat).passes !== "no" && leastAttack(game);
  if (attack) declareAttack(game, attack);
  else ask(game, "attack", { seat, purpose: "attack" });
  return attack !== false;
}

/** False while the active player is asked what to discard. */
function cleanUp(game: Game): boolean {
  const { hand } = playerAt(game, game.active);
  const excess = hand.length - HAND_SIZE;
  if (excess > 0) {
    const cards = pick(game, hand.slice(), {
      seat: game.active,
      purpose: "discard",
      least: excess,
      most: excess,
    });
    if (!cards) return false;
    discard(game, objectsAt(game, cards));
  }
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    object.damage = 0;
    object.shields = 0;
    object.damagedBy = NO_IDS;
  }
  if (game.lasting.length === 0) return true;
  game.lasting = game.lasting.filter(
    ({ until, objects }) => until !== "end of turn" && objects.some((id) => isPresent(objectAt(game, id))),
  );
  game.isStale = true;
  return true;
}

/** False until the step's turn-based actions are all done. */
export function beginStep(game: Game): boolean {
  const { step, active } = game;
  switch (step) {
    case "mulligans":
      if (game.starter === null) chooseStarter(game);
      else decideHand(game, game.priority);
      return game.players.every(({ hasKept }) => hasKept);
    case "untap":
      beginTurn(game);
      return true;
    case "draw":
      draw(game, active, 1);
      return true;
    case "upkeep":
    case "beginning of combat":
    case "end of combat":
    case "end step":
      emit(game, EVENT[step], objectAt(game, active));
      return true;
    case "declare attackers":
      return beginAttack(game);
    case "declare blockers":
      return !canAnyBlock(game) || ask(game, "block", { seat: otherSeat(active), purpose: "block" }) !== null;
    case "first-strike damage":
    case "combat damage":
      return dealCombatDamage(game, step === "first-strike damage");
    case "cleanup":
      return cleanUp(game);
    default:
      return true;
  }
}

const NEXT = Object.fromEntries(STEPS.map((step, place) => [step, STEPS[place + 1] ?? "untap"])) as Record<
  Step,
  Step
>;

function stepAfter(game: Game): Step {
  const { step } = game;
  // The starting player skips their first draw (103.8a).
  if (step === "upkeep" && game.turn === 1) return "first main";
  if (step === "declare attackers" && !game.hasAttackers) return "end of combat";
  if (step === "declare blockers" && !hasFirstStrikers(game)) return "combat damage";
  // If anything happened during a cleanup step, there is another (514.3a).
  if (step === "cleanup" && game.hasPriorityInCleanup) return "cleanup";
  return NEXT[step];
}

export function endStep(game: Game): void {
  if (game.step === "end of combat" && game.hasAttackers) {
    for (const object of objectsAt(game, game.battlefield)) {
      leaveCombat(object);
      object.hasStruckFirst = false;
    }
    game.hasAttackers = false;
    game.isStale = true;
    refresh(game);
  }
  for (const player of game.players) player.pool = NO_IDS;
  game.step = stepAfter(game);
  game.hasBegun = false;
  game.hasPriorityInCleanup = false;
}
