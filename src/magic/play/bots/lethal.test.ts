/** Puzzles in which a life is at stake. */
import { describe, expect, it } from "vitest";
import { play } from "../testing.ts";

const lands = (name, amount) => Array(amount).fill(name);
const tapped = (name) => ({ name, tapped: true });
const solve = (seats, script) => play({ game: "magic", seats, script });
const bothPlay = (bot) => ({ bot, seats: [0, 1], until: "next turn" });

const WINS = {
  "steals the blocker": [
    { hand: ["Act of Treason"], battlefield: [...lands("Mountain", 3), "Goblin Guide"] },
    { life: 8, battlefield: ["Colossal Dreadmaw"] },
  ],
  "puts all its mana into firebreathing": [
    { hand: ["Charging Monstrosaur"], battlefield: [...lands("Mountain", 6), "Shivan Dragon"] },
    { life: 11, battlefield: ["Colossal Dreadmaw"] },
  ],
  "throws its Goblins": [
    { battlefield: [...lands("Mountain", 6), "Siege-Gang Commander", "Goblin Guide", "Mogg Fanatic"] },
    { life: 6, battlefield: ["Colossal Dreadmaw", "Giant Spider", "Centaur Courser"] },
  ],
  "discards its hand to a pump": [
    { hand: ["Forest", "Owlbear", "Thragtusk"], battlefield: ["Wild Mongrel"] },
    { life: 5 },
  ],
  "moves two Equipment to the flyer": [
    {
      hand: ["Serra Angel"],
      battlefield: [
        ...lands("Plains", 5),
        "Stormfront Pegasus",
        "Centaur Courser",
        { name: "Bonesplitter", attachedTo: "Centaur Courser" },
        "Vulshok Morningstar",
      ],
    },
    { life: 6, battlefield: ["Wall of Omens", "Colossal Dreadmaw"] },
  ],
  "taps one blocker and bounces the other": [
    { hand: ["Unsummon"], battlefield: ["Island", "Plains", "Gideon's Lawkeeper", "Centaur Courser"] },
    { life: 3, battlefield: ["Wall of Omens", "Doomed Traveler"] },
  ],
  "equips a pinger that deals its power": [
    { battlefield: [...lands("Mountain", 4), "Spikeshot Goblin", "Bonesplitter"], hand: ["Brute Force"] },
    { life: 6, battlefield: ["Colossal Dreadmaw"] },
  ],
  "sacrifices its creatures to drain": [
    { battlefield: ["Woe Strider", "Falkenrath Noble", "Doomed Traveler", "Myr Sire"] },
    { life: 4, battlefield: ["Sentinel Spider", "Giant Spider", "Colossal Dreadmaw", "Wall of Omens"] },
  ],
  "casts a spell for prowess": [
    { hand: ["Lightning Bolt", "Ponder"], battlefield: ["Mountain", "Island", "Monastery Swiftspear"] },
    { life: 6 },
  ],
  "burns twice with flashback": [
    { hand: ["Firebolt", "Shivan Dragon"], battlefield: lands("Mountain", 6) },
    { life: 4, battlefield: ["Attended Knight"] },
  ],
  "animates two lands": [
    { hand: ["Centaur Courser"], battlefield: [...lands("Forest", 2), "Mutavault", "Mishra's Factory"] },
    { life: 4 },
  ],
  "tramples over with an Aura and a trick": [
    { hand: ["Rancor", "Giant Growth"], battlefield: [...lands("Forest", 2), "Centaur Courser"] },
    { life: 4, battlefield: ["Wall of Omens"] },
  ],
  "spends every counter on the face after attacking": [
    { battlefield: [{ name: "Triskelion", counters: { "+1/+1": 3 } }] },
    { life: 7 },
  ],
  "sets off Crypt Rats while ahead on life": [
    { life: 6, hand: ["Crypt Rats"], battlefield: lands("Swamp", 7) },
    { life: 4, battlefield: ["Colossal Dreadmaw"] },
  ],
  "kicks its burn after an attack": [
    {
      hand: ["Burst Lightning", "Flametongue Kavu"],
      battlefield: [...lands("Mountain", 5), "Stormfront Pegasus"],
    },
    { life: 6, battlefield: ["Centaur Courser"] },
  ],
  "makes an attacker unblockable": [
    { hand: ["Whirler Rogue"], battlefield: [...lands("Island", 4), "Colossal Dreadmaw"] },
    { life: 6, battlefield: ["Giant Spider", "Wall of Omens"] },
  ],
  "plays a fetch land for landfall twice": [
    { hand: ["Mountain", "Evolving Wilds"], battlefield: ["Plated Geopede"] },
    { life: 5 },
  ],
  "bounces its own creature to use it again": [
    { hand: ["Unsummon"], battlefield: ["Island", ...lands("Swamp", 4), "Pierce Strider"] },
    { life: 3, battlefield: ["Giant Spider", "Wall of Omens"] },
  ],
  "swaps an unblocked attacker for a Ninja": [
    { hand: ["Ninja of the Deep Hours"], battlefield: [...lands("Island", 2), "Faerie Seer"] },
    { life: 2, battlefield: ["Centaur Courser"] },
  ],
  "sweeps small blockers aside": [
    { hand: ["Pyroclasm"], battlefield: [...lands("Mountain", 2), "Centaur Courser", "Giant Spider"] },
    { life: 5, battlefield: ["Llanowar Elves", "Typhoid Rats"] },
  ],
  "clears a blocker with a dash": [
    { hand: ["Goblin Heelcutter"], battlefield: [...lands("Mountain", 4), "Centaur Courser"] },
    { life: 6, battlefield: ["Colossal Dreadmaw"] },
  ],
  "passes the Mortarpod round": [
    { battlefield: [...lands("Plains", 6), "Mortarpod", "Wall of Omens", "Doomed Traveler"] },
    { life: 3, battlefield: ["Giant Spider"] },
  ],
};

const ATTACKS = {
  "gains life and blocks with one creature": [
    ["Centaur Courser", "Su-Chi"],
    { life: 3, battlefield: ["Bottle Gnomes"] },
  ],
  "blocks one attacker and shoots another with the blocker": [
    ["Centaur Courser", "Stormfront Pegasus"],
    { life: 2, battlefield: ["Mogg Fanatic"] },
  ],
  "animates a land to block": [["Su-Chi"], { life: 4, battlefield: ["Mutavault", "Forest"] }],
  "makes two blockers at once": [
    ["Su-Chi", "Centaur Courser"],
    { life: 3, hand: ["Raise the Alarm"], battlefield: lands("Plains", 2) },
  ],
  "pumps its blocker against trample": [
    ["Colossal Dreadmaw"],
    { life: 3, hand: ["Giant Growth"], battlefield: ["Forest", "Llanowar Elves"] },
  ],
  "kills the flyer and blocks the rest": [
    ["Su-Chi", "Stormfront Pegasus"],
    { life: 2, hand: ["Doom Blade"], battlefield: [...lands("Swamp", 2), "Llanowar Elves"] },
  ],
  "exiles its own blocker for the life": [
    ["Blastoderm", "Striped Riverwinder"],
    { life: 3, hand: ["Swords to Plowshares"], battlefield: ["Plains", "Centaur Courser"] },
  ],
  "burns the player first": [
    ["Colossal Dreadmaw"],
    { life: 2, hand: ["Lightning Bolt", "Lightning Strike"], battlefield: lands("Mountain", 3) },
  ],
  "blocks, then bounces another": [
    ["Serra Angel", "Su-Chi", "Centaur Courser"],
    { life: 4, hand: ["Unsummon"], battlefield: ["Island", "Wall of Omens"] },
  ],
  "crews a Vehicle to block a flyer": [
    ["Serra Angel"],
    { life: 4, battlefield: ["Sky Skiff", "Llanowar Elves"] },
  ],
  "kills and gains life with one spell": [
    ["Centaur Courser", "Su-Chi"],
    { life: 2, hand: ["Lightning Helix"], battlefield: ["Mountain", "Plains"] },
  ],
  "steals one attacker to block another": [
    ["Centaur Courser", "Su-Chi"],
    { life: 2, hand: ["Ray of Command"], battlefield: lands("Island", 4) },
  ],
  "shrinks an attacker with a land": [["Centaur Courser"], { life: 3, battlefield: ["Quicksand"] }],
  "makes blockers of its lands": [
    ["Serra Angel", "Su-Chi", "Centaur Courser"],
    { life: 2, battlefield: [...lands("Island", 3), tapped("Meloku the Clouded Mirror")] },
  ],
};

const TURNS = {
  "holds back a flyer against lethal firebreathing": [
    { life: 10, battlefield: ["Stormfront Pegasus"] },
    { life: 4, battlefield: [...lands("Mountain", 6), tapped("Shivan Dragon")] },
  ],
  "casts two blockers in place of a better creature": [
    { life: 2, hand: ["Owlbear", "Llanowar Elves", "Sedge Scorpion"], battlefield: lands("Forest", 5) },
    { battlefield: ["Centaur Courser", "Giant Spider"] },
  ],
  "kills the small flyer in place of the best creature": [
    { life: 2, hand: ["Doom Blade"], battlefield: [...lands("Swamp", 2), "Wall of Omens"] },
    { battlefield: ["Su-Chi", "Welkin Tern"] },
  ],
  "keeps mana for its tapper": [
    { life: 4, hand: ["Centaur Courser"], battlefield: [...lands("Forest", 3), "Icy Manipulator"] },
    { battlefield: ["Serra Angel"] },
  ],
  "gains life in place of a better play": [
    { life: 4, hand: ["Peace Strider", "Blastoderm"], battlefield: lands("Forest", 4) },
    { battlefield: ["Serra Angel"] },
  ],
  "sweeps its own better board": [
    { life: 2, hand: ["Wrath of God"], battlefield: [...lands("Plains", 4), "Colossal Dreadmaw", "Owlbear"] },
    { battlefield: ["Welkin Tern"] },
  ],
  "attacks with lifelink to get out of range": [
    { life: 3, battlefield: [...lands("Plains", 3), "Loxodon Warhammer", "Centaur Courser"] },
    { battlefield: [tapped("Air Elemental")] },
  ],
  "does not pay its last life": [{ life: 2, hand: ["Night's Whisper"], battlefield: lands("Swamp", 2) }, {}],
  "does not tap a land that would kill it": [
    { life: 1, hand: ["Centaur Courser"], battlefield: ["City of Brass", "Forest", "Forest"] },
    {},
  ],
  "does not pay its last life for mana": [
    { life: 1, hand: ["Centaur Courser"], battlefield: ["Mana Confluence", "Forest", "Forest"] },
    {},
  ],
};

describe.each(["strong", "expert"])("%s", (bot) => {
  it.each(Object.entries(WINS))("wins: %s", (_, seats) =>
    expect(solve(seats, [bothPlay(bot)]).winner).toBe(0),
  );

  it.each(Object.entries(ATTACKS))("survives: %s", (_, [attack, own]) =>
    expect(
      solve([{ life: 6, battlefield: attack }, own], [{ attack }, { bot, seats: [1], until: "second main" }])
        .winner,
    ).not.toBe(0),
  );

  it.each(Object.entries(TURNS))("lasts: %s", (_, seats) =>
    expect(solve(seats, [bothPlay(bot), bothPlay(bot)]).winner).not.toBe(1),
  );

  it("counters the burn that would kill it", () => {
    expect(
      solve(
        [
          { hand: ["Lightning Bolt"], battlefield: ["Mountain"] },
          { life: 3, hand: ["Mana Leak"], battlefield: lands("Island", 2) },
        ],
        [
          { seat: 0, cast: "Lightning Bolt", targets: ["seat 1"] },
          { bot, seats: [1], until: "second main" },
        ],
      ).winner,
    ).toBeNull();
  });

  it("exiles its own creature to outlast lethal burn", () => {
    expect(
      solve(
        [
          { hand: ["Lightning Bolt"], battlefield: ["Mountain"] },
          { life: 3, hand: ["Swords to Plowshares"], battlefield: ["Plains", "Owlbear"] },
        ],
        [
          { seat: 0, cast: "Lightning Bolt", targets: ["seat 1"] },
          { bot, seats: [1], until: "second main" },
        ],
      ).winner,
    ).toBeNull();
  });
});
