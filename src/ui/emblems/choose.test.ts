import { icons } from "@iconify-json/game-icons";
import fc from "fast-check";
import { expect, test } from "vitest";
import kingdom from "../../dominion/cards/kingdom.json" with { type: "json" };
import { BASIC_NAMES } from "../../magic/cards/card.ts";
import { starterCube } from "../../magic/starter/starter.ts";
import { emblemOf } from "./choose.ts";
import dominion from "./dominion.json" with { type: "json" };
import magic from "./magic.json" with { type: "json" };
import words from "./words.json" with { type: "json" };

const magicEmblem = (name, type = "") => emblemOf({ game: "magic", name, type });
const repeatsIn = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test("the starter cube, the basic lands and five Dominion sets have emblems of their own", () => {
  const cards = [...starterCube.map(({ name }) => name), ...Object.values(BASIC_NAMES)];
  const piles = kingdom.filter(({ set }) => /Base|Intrigue|Seaside|Prosperity|Hinterlands/.test(set));
  expect(cards.filter((name) => !(name in magic))).toEqual([]);
  expect(piles.filter(({ name }) => !(name in dominion))).toEqual([]);
  expect(repeatsIn(Object.values(magic))).toEqual([]);
  expect(repeatsIn(Object.values(dominion))).toEqual([]);
});

test("no word is listed twice", () => {
  expect(repeatsIn(Object.keys(words).join(" ").split(" "))).toEqual([]);
});

test.each([
  ["Sword of Fire and Ice", "Artifact — Equipment", /sword|blade|sabre/],
  ["Ancient Stone Spider", "Creature — Golem", /spider/],
  ["Young Wolves", "", /wolf/],
  ["Ugo, the Unready", "Legendary Creature — Human Pirate", /pirate|ship|sabre/],
  ["Wolfbriar", "", /wolf/],
  ["Bear // Cub", "Sorcery // Sorcery", /bear/],
  ["Zzyzx", "Artifact — Equipment", /sword|axe|hammer|mace|plate|flail|machete|spear/],
])("%s gets a fitting emblem", (name, type, fitting) => {
  expect(magicEmblem(name, type)).toMatch(fitting);
});

test("no emblem serves more than a thirtieth of Dominion's piles", () => {
  const emblems = kingdom.map(({ name, types }) =>
    emblemOf({ game: "dominion", name, type: types.join(" ") }),
  );
  const uses = emblems.map((emblem) => emblems.filter((other) => other === emblem).length);
  expect(Math.max(...uses)).toBeLessThan(kingdom.length / 30);
});

test("any name and type get an icon that exists", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("constructor", "__proto__"));
  fc.assert(
    fc.property(text, text, (name, type) => magicEmblem(name, type) in icons.icons),
    { seed: 1 },
  );
});
