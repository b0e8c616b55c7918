import type { Card, Script } from "../card.ts";
import { strike, takeBonus } from "../stack.ts";

interface Definition
  extends Partial<Pick<Card, "cards" | "actions" | "buys" | "coins" | "attack" | "reaction">> {
  readonly points?: number | Card["points"];
  /** What follows the bonuses. */
  readonly steps?: Script;
  /** What follows the attack. */
  readonly afterwards?: Script;
}

let defined = 0;

/** Every card has every field, in one order, which keeps the engine's reads of them fast. */
export function define(
  type: "Action" | "Treasure" | "Victory" | "Curse",
  name: string,
  cost: number,
  definition: Definition,
): Card {
  const { cards = 0, actions = 0, buys = 0, coins = 0, points = 0 } = definition;
  const { steps = [], attack = [], afterwards = [], reaction = [] } = definition;
  return {
    id: defined++,
    name,
    cost,
    isAction: type === "Action",
    isTreasure: type === "Treasure",
    isVictory: type === "Victory",
    cards,
    actions,
    buys,
    coins,
    points: typeof points === "number" ? () => points : points,
    play: [takeBonus, ...steps, ...(attack.length > 0 ? [strike] : []), ...afterwards],
    attack,
    reaction,
  };
}

export function action(name: string, cost: number, definition: Definition): Card {
  return define("Action", name, cost, definition);
}
