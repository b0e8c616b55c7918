import { activated, always, enchant, type Line, spell, when, whenever } from "../vocabulary/abilities.ts";
import {
  bounce,
  bury,
  choose,
  counterUnlessPays,
  damage,
  destroy,
  dividedDamage,
  draw,
  gainLife,
  may,
  modify,
  onlyIf,
  pump,
} from "../vocabulary/effects.ts";
import {
  ANY_TARGET,
  ATTACHED,
  any,
  CREATURE,
  card,
  controlledBy,
  creature,
  each,
  greatestPower,
  matches,
  PLAYER,
  powerOf,
  target,
} from "../vocabulary/filters.ts";
import { CASCADE, PERSIST } from "../vocabulary/keywords.ts";

export const MULTICOLOUR: Readonly<Record<string, Line>> = {
  "Figure of Destiny": [
    activated(
      { mana: "{R/W}" },
      "Become a 2/2 Spirit",
      modify("self", { creatureTypes: ["Kithkin", "Spirit"], base: [2, 2] }, "ever"),
    ),
    activated(
      { mana: "{R/W}".repeat(3) },
      "From Spirit to 4/4 Warrior",
      onlyIf(
        matches("self", card({ subtype: "Spirit" })),
        modify("self", { creatureTypes: ["Kithkin", "Spirit", "Warrior"], base: [4, 4] }, "ever"),
      ),
    ),
    activated(
      { mana: "{R/W}".repeat(6) },
      "From Warrior to 8/8 Avatar",
      onlyIf(
        matches("self", card({ subtype: "Warrior" })),
        modify(
          "self",
          {
            creatureTypes: ["Kithkin", "Spirit", "Warrior", "Avatar"],
            base: [8, 8],
            gains: ["flying", "first strike"],
          },
          "ever",
        ),
      ),
    ),
  ],
  "Judge's Familiar": [
    "flying",
    activated(
      { self: "sacrifice" },
      "Counter unless {1} is paid",
      counterUnlessPays(target(any(["instant", "sorcery"], { in: "stack" })), "{1}"),
    ),
  ],
  "Baleful Strix": ["flying", "deathtouch", when("enters", draw())],
  "Frostburn Weird": activated({ mana: "{U/R}" }, "+1/-1", pump("self", 1, -1)),
  "Lightning Helix": spell([damage(3, target(ANY_TARGET)), gainLife(3)]),
  "Mourning Thrull": ["flying", when("deals damage", gainLife("that much"))],
  "Safehold Elite": PERSIST,
  Terminate: spell(bury(target(CREATURE))),
  "Armadillo Cloak": [
    enchant(CREATURE),
    always("attached", { plus: [2, 2], gains: "trample" }),
    whenever("deals damage", { subject: ATTACHED }, gainLife("that much")),
  ],
  Electrolyze: spell([dividedDamage(2, ANY_TARGET), draw()]),
  Mortify: spell(destroy(target(any(["creature", "enchantment"])))),
  Putrefy: spell(bury(target(any(["artifact", "creature"])))),
  Snakeform: spell([
    modify(target(CREATURE), {
      losesAbilities: true,
      colour: "green",
      creatureTypes: ["Snake"],
      base: [1, 1],
    }),
    draw(),
  ]),
  "Trygon Predator": [
    "flying",
    whenever(
      "deals combat damage",
      { other: PLAYER },
      may(
        "Destroy the target?",
        destroy(target(any(["artifact", "enchantment"], { is: controlledBy("other") }))),
      ),
    ),
  ],
  "Bloodbraid Elf": ["haste", CASCADE],
  "Desecrator Hag": when("enters", [
    choose("take", greatestPower(each(creature({ in: "graveyard", of: "you" })))),
    bounce("it"),
  ]),
  "Murderous Redcap": [when("enters", damage(powerOf("self"), target(ANY_TARGET))), PERSIST],
  Cloudblazer: ["flying", when("enters", [gainLife(2), draw(2)])],
  "Gravelgill Axeshark": PERSIST,
  "Scuzzback Marauders": ["trample", PERSIST],
};
