/** Checks that many cards share, and the table that runs them. */
import { expect, test } from "vitest";
import { starterCube } from "../../../starter/starter.ts";
import { type Act, ability, DECLINED, ENTERS } from "./acts.ts";
import { type Keyword, proves, provesPrinted } from "./keywords.ts";
import {
  AXE,
  BOA,
  BOLT,
  CENTAUR,
  DREADMAW,
  GARRUK,
  HOUND,
  ONE_DROPS,
  RATS,
  SPIDER,
  TAPPED,
  TOP,
  UNPAID,
  UNTAPPED,
} from "./props.ts";
import { type Expected, given, type Scene, times } from "./scene.ts";

export type Check = (card: string) => unknown;
type Group = "white" | "blue" | "black" | "red" | "green" | "multicolour" | "colourless" | "lands";

const GROUPS: Record<string, Group> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  "": "colourless",
};

/** One test for each card, and one that no card of the group is left out. */
export function testCards(group: Group, table: Record<string, (Keyword | Check)[]>): void {
  const cards = starterCube.filter(
    ({ type, colours = [] }) =>
      group === (type?.includes("Land") ? "lands" : (GROUPS[colours.join("")] ?? "multicolour")),
  );
  test(`every card is tested: ${group}`, () => {
    const tested = Object.keys(table).filter((card) => table[card]?.length);
    expect(tested.sort()).toEqual(cards.map(({ name }) => name).sort());
  });
  for (const [card, checks] of Object.entries(table))
    test(card, () => {
      if (cards.some(({ name, type }) => name === card && type?.includes("Creature")))
        provesPrinted(
          card,
          checks.filter((check) => typeof check === "string"),
        );
      for (const check of checks) if (typeof check !== "string") check(card);
    });
}

export const draws = (cards: number): Expected => ({ hand: times(cards, "Plains") });

/** Life, hands and tokens are otherwise unchanged. */
export const does =
  (act: Act, expected: Expected): Check =>
  (card) =>
    act(given(), card).has({ life: [20, 20], hand: [], theirHand: [], tokens: [], ...expected });

export const vanilla =
  (stats: string): Check =>
  (card) =>
    given().cast(card).stats(card, stats);
export const entersTapped: Check = (card) => ENTERS(given(), card).shows(card, TAPPED);
export const entersWithCounters =
  (kind: string, amount: number): Check =>
  (card) =>
    ENTERS(given(), card).shows(card, { counters: { [kind]: amount } });

/** It works on each of the first cards. A spell or ability refuses the others, and a trigger leaves them be. */
const affects =
  (outcome: (scene: Scene, name: string) => unknown) =>
  (act: Act, legal: string[], illegal: string[] = []): Check =>
  (card) => {
    for (const name of legal) outcome(act(given([], [name]), card, name), name);
    for (const name of illegal) {
      const start = given([], [name]);
      try {
        act(start, card, name)
          .has({ theirs: [name] })
          .shows(name, UNTAPPED);
      } catch (error) {
        expect(String(error)).toMatch(/step 1: .*target/);
      }
    }
  };

export const destroys = affects((scene, name) => expect(scene.result.seats[1].graveyard).toEqual([name]));
export const exiles = affects((scene, name) => scene.has({ theirExile: [name] }));
export const bounces = affects((scene, name) => scene.has({ theirHand: [name] }));
export const taps = affects((scene, name) => scene.shows(name, TAPPED));

export const sparesMine =
  (act: Act): Check =>
  (card) =>
    act(given([CENTAUR]), card, CENTAUR).shows(CENTAUR, { tapped: false, damage: 0 });

export const freezes =
  (act: Act, name: string): Check =>
  (card) =>
    act(given([], [name]), card, name)
      .nextTurn()
      .shows(name, TAPPED)
      .nextTurn(2)
      .shows(name, UNTAPPED);

export const borrows =
  (act: Act): Check =>
  (card) =>
    act(given([], [{ name: CENTAUR, tapped: true }]), card, CENTAUR)
      .attack(CENTAUR)
      .nextTurn()
      .has({ life: [20, 17], theirs: [CENTAUR] });

export const allowsNoRegeneration =
  (act: Act): Check =>
  (card) =>
    act(given([], [BOA]).they.use(BOA, "G"), card, BOA).has({ theirGraveyard: [BOA] });

export const sweeps: Check = (card) => {
  given([HOUND], ["Blastoderm", AXE])
    .cast(card)
    .has({ mine: [], theirs: [AXE] });
  allowsNoRegeneration((s) => s.cast(card))(card);
};

/** Damage to any target. */
export const burns =
  (act: Act, damage: number): Check =>
  (card) => {
    expect(act(given(), card, "seat 1").result.seats[1].life).toBe(20 - damage);
    act(given([], [DREADMAW]), card, DREADMAW).shows(DREADMAW, { damage });
    act(given([], [GARRUK]), card, GARRUK).shows(GARRUK, { counters: { loyalty: 9 - damage } });
  };

export const divides =
  (damage: number): Check =>
  (card) => {
    const start = given([], [DREADMAW, SPIDER, CENTAUR]);
    const targets = ["seat 1", DREADMAW, SPIDER, CENTAUR];
    start
      .cast(card, targets.slice(0, damage))
      .has({ life: [20, 19] })
      .shows(DREADMAW, { damage: 1 });
    start.refuses((s) => s.cast(card, targets.slice(0, damage + 1)));
  };

/** What our 3/3 becomes, for this turn only. */
export const pumps =
  (act: Act, stats: string, ...keywords: Keyword[]): Check =>
  (card) => {
    const pumped = act(given([CENTAUR]), card, CENTAUR).stats(CENTAUR, stats);
    proves(pumped, CENTAUR, ...keywords);
    pumped.nextTurn().shows(CENTAUR, { stats: "3/3", keywords: [] });
  };

export const enchantsOnlyCreatures: Check = (card) => given([CENTAUR, AXE]).refuses((s) => s.cast(card, AXE));

export const enchants =
  (stats: string, ...keywords: Keyword[]): Check =>
  (card) => {
    enchantsOnlyCreatures(card);
    proves(given([CENTAUR]).cast(card, CENTAUR).nextTurn(2).stats(CENTAUR, stats), CENTAUR, ...keywords);
  };

export const equips =
  (mana: string, stats: string, ...keywords: Keyword[]): Check =>
  (card) => {
    const start = given([card, CENTAUR], [SPIDER]).refuses((s) => s.use(card, mana, SPIDER));
    start.nextTurn().refuses((s) => s.use(card, mana, CENTAUR));
    proves(start.use(card, mana, CENTAUR).shows(CENTAUR, { stats, keywords }), CENTAUR, ...keywords);
  };

export const scries =
  (cards: number, act: Act): Check =>
  (card) => {
    const [start, seen] = [given({ library: TOP }), TOP.slice(0, cards)];
    act(start.answer(seen), card).has({ top: TOP.slice(cards), bottom: seen });
    act(start.answer([]), card).has({ top: TOP });
  };

type Fetched = "hand" | "top" | "tapped" | "untapped";

/** It finds the basic land, though the other is asked for first. */
export const fetches =
  (act: Act, where: Fetched): Check =>
  (card) => {
    const found = act(given({ library: ["Mutavault", "Island"] }).answer("Mutavault", "Island"), card);
    if (where === "hand" || where === "top") found.has({ hand: [], [where]: ["Island"] });
    else found.shows("Island", { tapped: where === "tapped" });
  };

export const mayFetch =
  (where: Fetched): Check =>
  (card) => {
    fetches(ENTERS, where)(card);
    DECLINED(given({ library: [AXE, "Island"] }), card).has({ top: [AXE, "Island"], hand: [] });
  };

export const cycles =
  (mana: string): Check =>
  (card) =>
    given({ hand: [card] })
      .use(card, mana)
      .has({ ...draws(1), graveyard: [card] });

export const landcycles =
  (mana: string, land: string, other: string): Check =>
  (card) =>
    given({ hand: [card], library: [other, land] })
      .answer(other, land)
      .use(card, mana)
      .has({ hand: [land], graveyard: [card] });

export const regenerates =
  (mana: string): Check =>
  (card) =>
    ability(mana)(given(), card)
      .they.cast("Mortify", card)
      .shows(card, TAPPED)
      .they.cast("Mortify", card)
      .has({ mine: [] });

export const echoes =
  (mana: string): Check =>
  (card) => {
    const cast = given([], [DREADMAW]).answer(DREADMAW).cast(card);
    cast
      .answer("no")
      .nextTurn(2)
      .has({ graveyard: [card] });
    const paid = cast.answer("yes", "no").nextTurn(2);
    const tapped = paid.result.seats[0].battlefield.filter(({ tapped }) => tapped);
    expect(tapped).toHaveLength(Number.parseInt(mana, 10) + 1);
    paid.nextTurn(2).has({ graveyard: [] });
  };

export const prowess =
  (stats: string, grown: string): Check =>
  (card) =>
    given([card])
      .cast(HOUND)
      .they.cast(BOLT, "seat 0")
      .stats(card, stats)
      .cast(AXE)
      .stats(card, grown)
      .nextTurn()
      .stats(card, stats);

export const unleashes =
  (stats: string, grown: string): Check =>
  (card) => {
    ENTERS(given([], [CENTAUR]), card)
      .stats(card, grown)
      .nextTurn()
      .attack(CENTAUR)
      .refuses((s) => s.block(card, CENTAUR));
    DECLINED(given([], [CENTAUR]), card)
      .stats(card, stats)
      .nextTurn()
      .attack(CENTAUR)
      .block(card, CENTAUR);
  };

export const cannotBlock: Check = (card) =>
  given([card], [CENTAUR])
    .nextTurn()
    .attack(CENTAUR)
    .refuses((s) => s.block(card, CENTAUR));
export const mustAttack: Check = (card) =>
  given([card])
    .refuses((s) => s.attack())
    .endCombat()
    .shows(card, TAPPED);

/** It pays for just these colours, each at the cost of `life`. "C" is painless, and "CC" is two at once. */
export const makes =
  (mana: string, { life = 0, counters = {} } = {}): Check =>
  (card) => {
    const start = given([{ name: card, counters }]);
    for (const [colour, spell] of Object.entries(ONE_DROPS)) {
      if (mana.includes(colour))
        start
          .cast(spell, [], UNPAID)
          .shows(card, TAPPED)
          .has({ life: [20 - life, 20] });
      else start.refuses((s) => s.cast(spell, [], UNPAID));
    }
    const [enough, dearer] = mana === "CC" ? ["Myr Sire", "Alloy Myr"] : [AXE, "Myr Sire"];
    start
      .refuses((s) => s.cast(dearer, [], UNPAID))
      .cast(enough, [], UNPAID)
      .has({ life: [mana.includes("C") ? 20 : 20 - life, 20] });
  };

export const makesChosenColour: Check = (card) => {
  for (const [colour, spell, other] of [
    ["red", ONE_DROPS.R, RATS],
    ["black", RATS, ONE_DROPS.R],
  ] as const)
    ENTERS(given().answer(colour), card)
      .nextTurn(2)
      .refuses((s) => s.cast(other, [], UNPAID))
      .cast(spell, [], UNPAID);
};
