import { type Advice, type Bonus, type Card, type CardType, NONE, type Step, type Trigger } from "./card.ts";
import { takeBonus } from "./play.ts";
import { script } from "./stack.ts";
import { EVENT_BITS } from "./state.ts";

type Rules = Pick<
  Card,
  keyof Bonus | "played" | "triggers" | "discount" | "barredBy" | "gainedTo" | "changes" | "setUp"
>;

export interface Definition extends Partial<Rules>, Partial<Omit<Advice, "typical" | "grows">> {
  readonly points?: number | Card["points"];
  /** What follows the bonus. */
  readonly steps?: readonly Step[];
  /** Where it differs from the bonus. */
  readonly typical?: Partial<Bonus>;
}

const ids = new Map<string, number>();

/** How many ids have been given out. */
export function cardCount(): number {
  return ids.size;
}

export function bonusOf({ cards = 0, actions = 0, buys = 0, coins = 0 }: Partial<Bonus>): Bonus {
  return { cards, actions, buys, coins };
}

function maskOf(triggers: readonly Trigger[]): number {
  return triggers.reduce((mask, { on }) => mask | EVENT_BITS[on], 0);
}

const takePrintedBonus: Step = (state, player, { card }) => takeBonus(state, player, card);

/**
 * `typeLine` is such as "Action Attack". Cards of one name share an id. Every card has every field, in one
 * order, which keeps the engine's reads of them fast.
 */
export function card(name: string, cost: number, typeLine: string, definition: Definition): Card {
  const { points = 0, steps = NONE, triggers = NONE } = definition;
  const types = typeLine.split(" ") as CardType[];
  const bonus = bonusOf(definition);
  const id = ids.get(name) ?? ids.size;
  ids.set(name, id);
  return {
    id,
    name,
    cost,
    types,
    isAction: types.includes("Action"),
    isTreasure: types.includes("Treasure"),
    isVictory: types.includes("Victory"),
    isCurse: types.includes("Curse"),
    isAttack: types.includes("Attack"),
    isDuration: types.includes("Duration"),
    isPlain: steps.length === 0,
    cards: bonus.cards,
    actions: bonus.actions,
    buys: bonus.buys,
    coins: bonus.coins,
    played: definition.played ?? (steps.length === 0 ? "first" : "by-itself"),
    points: typeof points === "number" ? () => points : points,
    play: script(takePrintedBonus, ...steps),
    triggers,
    ownEvents: maskOf(triggers.filter(({ from }) => from === "this")),
    otherEvents: maskOf(triggers.filter(({ from }) => from !== "this")),
    discount: definition.discount ?? null,
    barredBy: definition.barredBy ?? null,
    gainedTo: definition.gainedTo ?? "discard",
    changes: definition.changes ?? NONE,
    setUp: definition.setUp ?? null,
    advice: {
      typical: bonusOf({ ...bonus, ...definition.typical }),
      actionsNow: definition.actionsNow ?? null,
      worth: definition.worth ?? null,
      worthGaining: definition.worthGaining ?? null,
      worthOfBuying: definition.worthOfBuying ?? null,
      isLate: definition.isLate ?? false,
      repeats: definition.repeats ?? 0,
      trashes:
        definition.trashes ?? steps.some((step) => typeof step !== "function" && step.verb === "trash"),
      grows: typeof points !== "number",
      onDiscard: definition.onDiscard ?? 0,
    },
  };
}

/** Every trigger, so that a lasting effect can cross to the bots' thread as plain data. */
export const ALL_TRIGGERS: Trigger[] = [];

export type Condition = Pick<Trigger, "on"> &
  Partial<Pick<Trigger, "whose" | "applies" | "goesFirst" | "contestsOrder" | "always">>;

/** Call it only while cards are being defined. */
export function trigger(from: Trigger["from"], condition: Condition, steps: readonly Step[]): Trigger {
  const { on, whose = "own", applies = (): boolean => true, goesFirst = false, always = null } = condition;
  const made = {
    id: ALL_TRIGGERS.length,
    on,
    whose,
    from,
    applies,
    goesFirst,
    contestsOrder: condition.contestsOrder ?? null,
    always,
    script: script(...steps),
  };
  ALL_TRIGGERS.push(made);
  return made;
}
