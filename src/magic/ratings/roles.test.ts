import { describe, expect, it } from "vitest";
import { featuresOf } from "./features.ts";
import { producedBy, rolesOf } from "./roles.ts";

describe("roles", () => {
  it.each([
    ["Murder", "Instant", "Destroy target creature.", "removal"],
    ["Shock", "Instant", "Shock deals 2 damage to target creature or player.", "removal"],
    ["Disfigure", "Instant", "Target creature gets -2/-2 until end of turn.", "removal"],
    [
      "Pacifism",
      "Enchantment — Aura",
      "Enchant creature\nEnchanted creature can't attack or block.",
      "removal",
    ],
    ["Day of Judgment", "Sorcery", "Destroy all creatures.", "removal"],
    ["Raise the Alarm", "Instant", "Create two 1/1 white Soldier creature tokens.", "tokens"],
    ["Llanowar Elves", "Creature — Elf Druid", "{T}: Add {G}.", "ramp"],
    ["Dimir Signet", "Artifact", "{1}, {T}: Add {U}{B}.", "ramp"],
    ["Divination", "Sorcery", "Draw two cards.", "draw"],
    ["Giant Growth", "Instant", "Target creature gets +3/+3 until end of turn.", "trick"],
    ["Naturalize", "Instant", "Destroy target artifact or enchantment.", ""],
    ["Lava Spike", "Sorcery — Arcane", "Lava Spike deals 3 damage to target player or planeswalker.", ""],
    [
      "Cloudshift",
      "Instant",
      "Exile target creature you control, then return that card to the battlefield under your control.",
      "",
    ],
    ["Mana Cylix", "Artifact", "{1}, {T}: Add one mana of any color.", ""],
    ["Wastes", "Basic Land", "{T}: Add {C}.", ""],
  ])("reads %s", (name, type, text, roles) => {
    expect(rolesOf({ name, type, text }).join()).toBe(roles);
  });

  it("reads both halves of an adventure", () => {
    const text = "Lifelink\n//\nDestroy target creature or planeswalker. You lose 2 life.";
    const type = "Creature — Zombie Knight // Instant — Adventure";
    expect(rolesOf({ name: "Murderous Rider // Swift End", type, text })).toEqual(["removal"]);
  });
});

describe("mana made", () => {
  it.each([
    ["Tundra", "Land — Plains Island", undefined, "WU"],
    ["Golgari Guildgate", "Land — Gate", "Golgari Guildgate enters tapped.\n{T}: Add {B} or {G}.", "BG"],
    ["Birds of Paradise", "Creature — Bird", "Flying\n{T}: Add one mana of any color.", "WUBRG"],
    [
      "Arid Mesa",
      "Land",
      "{T}, Pay 1 life, Sacrifice this land: Search your library for a Mountain or Plains card, put it onto the battlefield, then shuffle.",
      "WR",
    ],
    [
      "Kessig Wolf Run",
      "Land",
      "{T}: Add {C}.\n{X}{R}{G}, {T}: Target creature gets +X/+0 and gains trample until end of turn.",
      "",
    ],
    [
      "Ancient Ziggurat",
      "Land",
      "{T}: Add one mana of any color. Spend this mana only to cast a creature spell.",
      "",
    ],
    ["Bog Wraith", "Creature — Wraith", "Swampwalk", ""],
  ])("reads %s", (name, type, text, colours) => {
    expect(producedBy({ name, type, text }).join("")).toBe(colours);
  });
});

it("reads an old wording as it reads the new", () => {
  const card = {
    name: "Sparkmage Apprentice",
    cost: "{1}{R}",
    type: "Creature — Human Wizard",
    stats: "1/1",
  };
  const old =
    "When Sparkmage Apprentice enters the battlefield, it deals 1 damage to target creature or player.";
  const features = featuresOf({
    ...card,
    text: "When this creature enters, it deals 1 damage to any target.",
  });
  expect(features.has("enters removal")).toBe(true);
  expect(featuresOf({ ...card, text: old })).toEqual(features);
});
