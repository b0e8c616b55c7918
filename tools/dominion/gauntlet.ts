import type { Climate } from "../../src/dominion/play/bots/book.ts";
import { readBuyList } from "../../src/dominion/play/bots/buy-list.ts";
import { type Plan, PlanPolicy } from "../../src/dominion/play/bots/plan.ts";
import { kingdomOf } from "../../src/dominion/play/bots/sketches.ts";
import { trialGame } from "../../src/dominion/play/bots/trial.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { settingOf } from "../../src/dominion/play/setting.ts";
import { PRIVATE_PILE } from "../../src/dominion/table/layout.ts";
import { at } from "../../src/engine/arrays.ts";
import type { Chance } from "../../src/engine/chance.ts";

const rival = (list: string): Plan => ({ list: readBuyList(list), terminals: 2, money: 7, wealth: 0 });

/** The rivals against which the book's plans are rated. */
const RIVALS: Readonly<Record<Climate, readonly Plan[]>> = {
  calm: [
    rival("Province+5,Duchy@2,Gold*1,Duchy@4,Estate@2,Gold,Duchy@5,Smithy*1,Smithy*2+6,Silver,Estate@3"),
    rival("Province+5,Duchy@2,Gold*1,Duchy@4,Estate@2,Gold,Laboratory,Militia*1,Silver,Estate@3"),
  ],
  cursed: [rival("Province,Duchy@4,Estate@2,Witch*2,Gold,Silver")],
};

/** Gives a function for a plan's mean result over so many games, with private piles of these cards. */
export function gauntlet(
  pool: readonly Card[],
  climate: Climate,
  chance: Chance,
): (plan: Plan, games: number) => number {
  const tables = RIVALS[climate].flatMap((other) =>
    [0, 1].map((firstSeat) => {
      const seats = [pool, kingdomOf(other)].map((cards) => ({
        piles: cards.map(({ name }) => ({ name, copies: PRIVATE_PILE })),
        opening: climate === "calm" ? ("4/3" as const) : ("shuffled" as const),
        alwaysShowMoat: true,
      }));
      const setting = settingOf({ firstSeat, seats, shared: [], colonies: false, ending: "usual" });
      return { setting, other: new PlanPolicy(other) };
    }),
  );
  return (plan, games) => {
    const policy = new PlanPolicy(plan);
    let total = 0;
    for (let game = 0; game < games; game++) {
      const { setting, other } = at(tables, game % tables.length);
      total += trialGame(setting, [policy, other], 0, chance);
    }
    return total / games;
  };
}
