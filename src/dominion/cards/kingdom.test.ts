import { describe, expect, it } from "vitest";
import { extras } from "../table/sheet.ts";
import { kingdom } from "./kingdom.ts";

/** Piles in each edition, by set in order of publication. */
const PUBLISHED: Record<string, number[]> = {
  Base: [25, 26],
  Intrigue: [25, 26],
  Seaside: [26, 27],
  Alchemy: [12],
  Prosperity: [25, 25],
  "Cornucopia & Guilds": [26, 26],
  Hinterlands: [26, 26],
  "Dark Ages": [35],
  Adventures: [30],
  Empires: [24],
  Nocturne: [33],
  Renaissance: [25],
  Menagerie: [30],
  Allies: [31],
  Plunder: [40],
  "Rising Sun": [25],
  Promo: [11],
};
const KEYS = "name set editions firstBox alias cost types text copies members needs reach tier roles".split(
  " ",
);
const ROLES = "village draw trasher buy coins gainer sifter junker attack defence points terminal".split(" ");

type Test = (pile) => unknown;
const names = (test: Test): string[] => kingdom.filter(test).map((pile) => pile.name);
const is = (type: string) => (pile) => pile.types.includes(type);
const needs = (id: string) => (pile) => pile.needs?.includes(id);
const says = (pattern: RegExp) => (pile) => pattern.test(pile.text);
const plays = (role: string) => (pile) => pile.roles.includes(role);

/** Every pile that passes `given` passes `then`, and there is at least one. */
function expectAll(given: Test, then: Test): void {
  expect(names(given)).not.toEqual([]);
  expect(names((pile) => given(pile) && !then(pile))).toEqual([]);
}

describe("Kingdom piles", () => {
  it("are 498, with no name or alias used twice", () => {
    const all = kingdom.flatMap((pile) => [
      pile.name,
      ...(pile.alias ? [pile.alias] : []),
      ...(pile.members ?? []),
    ]);
    expect(kingdom).toHaveLength(498);
    expect(new Set(all).size).toBe(all.length);
  });

  it("are ordered by set, then name", () => {
    const ordered = Object.keys(PUBLISHED).flatMap((set) => names((pile) => pile.set === set).sort());
    expect(names(() => true)).toEqual(ordered);
  });

  it.each(Object.entries(PUBLISHED))("fill %s as published", (set, sizes) => {
    const counts = [1, 2].map(
      (edition) => names((pile) => pile.set === set && pile.editions.includes(edition)).length,
    );
    expect(counts).toEqual([sizes[0], sizes[1] ?? 0]);
  });

  it("split the first edition of Cornucopia & Guilds into two boxes of 13", () => {
    expect(names((pile) => pile.firstBox === "Cornucopia")).toHaveLength(13);
    expect(names((pile) => pile.firstBox === "Guilds")).toHaveLength(13);
    expect(names((pile) => pile.firstBox)).toEqual(
      names((pile) => pile.set === "Cornucopia & Guilds" && pile.editions.includes(1)),
    );
  });

  it("keep their keys in order and leave out empty ones", () => {
    for (const pile of kingdom) {
      expect(Object.keys(pile), pile.name).toEqual(KEYS.filter((key) => key in pile));
      expect(["1", "2", "1,2"], pile.name).toContain(pile.editions.join());
      expect(pile.copies, pile.name).not.toBe(10);
      expect(pile.needs, pile.name).not.toEqual([]);
      expect([pile.cost.potion, pile.cost.debt], pile.name).not.toContain(0);
    }
  });

  it("have summaries that fit a phone", () => {
    expectAll(() => true, says(/^[ -~]{3,219}\.$/));
  });

  it("mark overpaying in both cost and summary", () => {
    expect(names(says(/Overpay/))).toEqual(names((pile) => pile.cost.mark === "+"));
  });

  it("hold 12 of a Victory card and 16 in a rotating pile", () => {
    expectAll(is("Victory"), (pile) => pile.copies === 12);
    expect(names((pile) => pile.copies === 16)).toEqual(names((pile) => pile.members?.length === 4));
  });

  it("list the cards of the 14 mixed piles", () => {
    expect(names((pile) => pile.members)).toHaveLength(14);
    expectAll(
      (pile) => pile.name.includes("/"),
      (pile) => pile.members?.join("/") === pile.name,
    );
  });

  it("suggest a ruling where a card reaches into other players' piles", () => {
    const reaching = names((pile) => pile.reach);
    expect(reaching).toEqual(expect.arrayContaining(["Smugglers", "Ambassador", "Jester", "Swindler"]));
    for (const name of ["Workshop", "Remodel", "Artisan", "Feast", "Poacher"])
      expect(reaching).not.toContain(name);
    expect(names((pile) => pile.reach && !/^Agree .+; suggested: .+\.$/.test(pile.reach))).toEqual([]);
  });
});

describe("model-labelled tiers and roles", () => {
  it("keep tiers from 0 to 10, with one decimal", () => {
    expect(names((pile) => !/^(\d(\.\d)?|10)$/.test(String(pile.tier)))).toEqual([]);
  });

  it("use each known role at most once", () => {
    for (const pile of kingdom) {
      expect(pile.roles, pile.name).toEqual(ROLES.filter((role) => pile.roles.includes(role)));
    }
  });

  it("call only Actions that give no Action back terminal", () => {
    expectAll(plays("terminal"), is("Action"));
    expectAll(
      plays("terminal"),
      (pile) => !plays("village")(pile) && !says(/^(\+[^.,]+, )*\+\d Actions?[.,]/)(pile),
    );
  });

  it("follow the stock bonuses and types", () => {
    expectAll(says(/^(\+[^.,]+, )*\+[2-9] Actions[.,]/), plays("village"));
    expectAll(says(/^(\+[^.,]+, )*\+\d Buys?[.,]/), plays("buy"));
    expectAll(is("Attack"), (pile) => plays("attack")(pile) || plays("junker")(pile));
    expectAll(is("Victory"), plays("points"));
  });
});

describe("extras", () => {
  it("are exactly the ids that piles need", () => {
    const used = new Set(kingdom.flatMap((pile) => pile.needs ?? []));
    expect([...used].sort()).toEqual(Object.keys(extras).sort());
  });

  it("have a name, one sentence of set-up, and any count for two to four players", () => {
    for (const [id, extra] of Object.entries(extras)) {
      expect(extra.name, id).not.toBe("");
      expect(extra.setUp, id).toMatch(/^[A-Z][^.]+\.$/);
      if (extra.count) expect(Object.keys(extra.count), id).toEqual(["2", "3", "4"]);
    }
  });

  it("include seven Heirlooms, each with its coins and the one pile that names it", () => {
    const heirlooms = Object.entries(extras).filter(([, extra]) => extra.heirloom);
    expect(heirlooms).toHaveLength(7);
    for (const [id, extra] of heirlooms) {
      expect(extra.coins, id).toBe(id === "cursed-gold" ? 3 : 1);
      expect(names(needs(id)), id).toHaveLength(1);
      expect(names(needs(id)), id).toEqual(names((pile) => pile.text.includes(`Heirloom: ${extra.name}`)));
    }
  });

  it.each<[string, string, Test]>([
    ["potions", "a Potion cost", (pile) => pile.cost.potion],
    ["ruins", "a Looter", is("Looter")],
    ["boons", "a Fate card", is("Fate")],
    ["hexes", "a Doom card", is("Doom")],
    ["hex-states", "a Doom card", is("Doom")],
    ["ally", "a Liaison", is("Liaison")],
    ["prophecy", "an Omen", is("Omen")],
    ["spoils", "a mention", says(/Spoils/)],
    ["horses", "a mention", says(/Horse/)],
    ["loot", "a mention", says(/Loot/)],
    ["imps", "a mention", says(/\bImp\b/)],
    ["ghosts", "a mention", says(/Ghost/)],
    ["wishes", "a mention", says(/Wish/)],
    ["villagers", "a mention", says(/Villager/)],
    ["exile-mats", "a mention", says(/Exile/)],
    ["journey-tokens", "a mention", says(/Journey token/)],
  ])("need %s for %s and nothing else", (id, _, test) => {
    expect(names(needs(id))).toEqual(names(test));
  });

  it.each<[string, string, Test]>([
    ["debt-tokens", "a Debt cost", (pile) => pile.cost.debt],
    ["debt-tokens", "taking Debt", says(/\d Debt/)],
    ["vp-tokens", "+VP", says(/\+\d VP/)],
    ["vp-tokens", "a Gathering", is("Gathering")],
    ["coffers", "+Coffers", says(/Coffers/)],
    ["tavern-mats", "a Reserve", is("Reserve")],
    ["will-o-wisps", "a Fate card", is("Fate")],
  ])("need %s for %s", (id, _, test) => {
    expectAll(test, needs(id));
  });
});
