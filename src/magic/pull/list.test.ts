import { describe, expect, it } from "vitest";
import { starterCube } from "../starter/starter.ts";
import { pullList } from "./list.ts";
import { tokensOf } from "./tokens.ts";

describe("the tokens of a card", () => {
  it.each([
    [
      "Make two 1/1 flying white Spirits.",
      "Create two 1/1 white Spirit creature tokens with flying.",
      "1/1 white Spirit with flying",
    ],
    [
      "On entering, make a 3/3 colourless artifact Phyrexian Golem.\nYour Golems have flying.",
      "Create a 3/3 colorless Phyrexian Golem artifact creature token.",
      "3/3 colourless Phyrexian Golem",
    ],
    [
      "Make a 1/1 black Snake that has deathtouch.",
      "Its owner creates a tapped 1/1 black Snake creature token with deathtouch for each Swamp.",
      "1/1 black Snake with deathtouch",
    ],
    ["Make 2 Treasures (artifacts: sacrifice one for mana).", "Create X Treasure tokens.", "Treasure"],
    ["On entering, make a Clue.", "Draw a card, then investigate.", "Clue"],
    ["Pay {4} to make a token copy.", "Create a token that's a copy of target Elf.", "Copy of a card"],
  ])("are the same in both wordings: %s", (summary, scryfall, token) => {
    expect([tokensOf(summary), tokensOf(scryfall)]).toEqual([[token], [token]]);
  });

  it("are all found, and none is made up", () => {
    expect(
      tokensOf("Create a 2/2 green and white Cat creature token, a Food token, and a Map token."),
    ).toEqual(["2/2 white and green Cat", "Food", "Map"]);
    expect(tokensOf("Create a creature token of the chosen type.")).toEqual(["Other: see the card"]);
    expect(tokensOf("Crew: tap your Dwarves to make it a creature. Destroy target token.")).toEqual([]);
    const makers = starterCube.filter(({ roles }) => roles?.includes("tokens"));
    expect(makers.length).toBeGreaterThan(10);
    expect(makers.filter(({ text }) => tokensOf(text).length === 0)).toEqual([]);
  });
});

describe("a pull list", () => {
  const card = (id, name, colour, manaValue, text) => ({ id, name, colours: [colour], manaValue, text });
  const [ogre, alarm, imp, knight, page] = [
    card(0, "Ogre", "R", 3, ""),
    card(1, "Alarm", "W", 2, "Make two 1/1 white Soldiers."),
    card(2, "Imp", "R", 1, undefined),
    card(3, "Knight", "W", 4, "Create a 1/1 white Soldier creature token."),
    card(4, "Page", "W", 1, "Investigate."),
  ];
  const basics = (W, R) => ({ W, U: 0, B: 0, R, G: 0 });
  const pools = [
    { seat: 0, cards: [ogre, alarm, page], deck: { cards: [ogre, alarm], basics: basics(9, 8) } },
    { seat: 1, cards: [imp, knight], deck: { cards: [imp, knight], basics: basics(7, 0) } },
  ];
  const rows = ({ sections }) => sections.flatMap(([, cards]) => cards.map(({ name, seat }) => name + seat));

  it("merges the decks in box order, and sums their lands and tokens", () => {
    const list = pullList(pools, {});
    expect(rows(list)).toEqual(["Alarm0", "Knight1", "Imp1", "Ogre0"]);
    expect(list.basics.map(({ colour, total }) => colour + total)).toEqual(["W16", "R8"]);
    expect(list.tokens).toEqual([["1/1 white Soldier", ["Alarm", "Knight"]]]);
    expect(list.unread).toEqual(["Imp"]);
  });

  it("adds the sideboards and their tokens on request, in the cube's own order", () => {
    const list = pullList(pools, { pullSideboard: true, pullOrder: "list" });
    expect(rows(list)).toEqual(["Ogre0", "Alarm0", "Imp1", "Knight1", "Page0"]);
    expect(list.tokens.at(-1)).toEqual(["Clue", ["Page"]]);
  });
});
