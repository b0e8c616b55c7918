import { describe, expect, it } from "vitest";
import {
  AFTER_COMBAT,
  ALL,
  attack,
  bearing,
  block,
  board,
  cast,
  lives,
  NEXT_TURN,
  ONE,
  on,
  resolved,
  scene,
  theyCast,
  use,
} from "./scenes.ts";

const [SPIDER, COURSER, MAW, ELVES] = [
  "Giant Spider",
  "Centaur Courser",
  "Colossal Dreadmaw",
  "Llanowar Elves",
];
const BOLT = "Lightning Bolt";

describe("Clone", () => {
  it("copies no counters, Auras or pumps", () => {
    const end = scene(
      { answers: [SPIDER] },
      [bearing(SPIDER, { "+1/+1": 1 }), on("Rancor", SPIDER)],
      resolved("Clone"),
    );
    expect(board(end)).toBe("Giant Spider 2/4 | Giant Spider 5/5, Rancor");
  });

  it("enters with the copied card's counters", () => {
    const end = scene({ answers: ["Triskelion"] }, ["Triskelion"], resolved("Clone"));
    expect(board(end)).toBe("Triskelion 4/4 | Triskelion 1/1");
  });

  it("copies through shroud and Snakeform", () => {
    const end = scene(
      { answers: ["Blastoderm", "Serra Angel"] },
      [bearing("Blastoderm", { fade: 1 }), "Serra Angel"],
      resolved("Snakeform", "Serra Angel"),
      resolved("Clone"),
      resolved("Clone"),
    );
    expect(board(end)).toBe("Blastoderm 5/5, Serra Angel 4/4 | Blastoderm 5/5, Serra Angel 1/1");
  });

  it("is only a land as a copy of Mutavault", () => {
    const end = scene(
      { battlefield: ["Mutavault"], answers: ["Mutavault"] },
      [],
      use("Mutavault"),
      ALL,
      resolved("Clone"),
    );
    expect(board(end)).toBe("Mutavault 2/2 |");
    expect(end.seats[0].graveyard).toEqual([]);
  });

  it("is no token as a copy of one", () => {
    const end = scene({ answers: ["yes", "Beast"] }, ["Beast"], resolved("Clone"));
    expect(end.find("Beast", 0)?.token).toEqual(false);
  });

  it("dies if it copies nothing", () => {
    const end = scene({ answers: ["no"] }, [SPIDER], resolved("Clone"));
    expect(end.seats[0].graveyard).toEqual(["Clone"]);
  });

  it("persists, and copies anew", () => {
    const end = scene(
      { answers: ["Safehold Elite", MAW] },
      ["Safehold Elite", MAW],
      resolved("Clone"),
      resolved("Pyroclasm"),
    );
    expect(board(end)).toBe("Colossal Dreadmaw 5/5 | Colossal Dreadmaw 6/6, Safehold Elite 1/1");
  });

  it("is suspended by dying as Epochrasite, and returns with haste", () => {
    const end = scene(
      { answers: ["Epochrasite", "yes", SPIDER] },
      { battlefield: ["Epochrasite", SPIDER], answers: ["no"] },
      resolved("Clone"),
      resolved("Pyroclasm"),
      ...Array(6).fill(NEXT_TURN),
    );
    expect(end.find(SPIDER, 0)?.keywords).toEqual(["reach", "haste"]);
  });
});

describe("changes of control", () => {
  it("leave Equipment with its controller", () => {
    const end = scene([], [SPIDER, on("Bonesplitter", SPIDER)], resolved("Control Magic", SPIDER));
    expect(board(end)).toBe("Giant Spider 4/4, Control Magic | Bonesplitter");
  });

  it("give Armadillo Cloak's life to the Aura's controller", () => {
    const end = scene(
      [],
      [COURSER, on("Armadillo Cloak", COURSER)],
      resolved("Act of Treason", COURSER),
      attack(COURSER),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 20]);
  });

  it("give lifelink's life to the creature's controller", () => {
    const end = scene(
      [],
      [COURSER, on("Basilisk Collar", COURSER)],
      resolved("Act of Treason", COURSER),
      attack(COURSER),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([23, 17]);
  });

  it("make echo due again", () => {
    const end = scene(
      [],
      { battlefield: ["Ghitu Slinger"], answers: ["no"] },
      resolved("Act of Treason", "Ghitu Slinger"),
      NEXT_TURN,
    );
    expect(end.seats[1].graveyard).toEqual(["Ghitu Slinger"]);
  });

  it("let an exerted creature untap for its owner", () => {
    const end = scene(
      { answers: ["yes"] },
      ["Ahn-Crop Crasher"],
      resolved("Act of Treason", "Ahn-Crop Crasher"),
      attack("Ahn-Crop Crasher"),
      NEXT_TURN,
    );
    expect(end.find("Ahn-Crop Crasher", 1)?.tapped).toEqual(false);
  });

  it("take an attacker out of combat, and tap it on its return", () => {
    const end = scene(
      ["Serra Angel"],
      [],
      attack("Serra Angel"),
      theyCast("Ray of Command", "Serra Angel"),
      ALL,
      NEXT_TURN,
    );
    expect(lives(end)).toEqual([20, 20]);
    expect(end.find("Serra Angel", 0)?.tapped).toEqual(true);
  });

  it("last for good after Restoration Angel", () => {
    const end = scene(
      { answers: ["yes"] },
      [SPIDER],
      resolved("Act of Treason", SPIDER),
      resolved("Restoration Angel"),
      NEXT_TURN,
    );
    expect(board(end)).toBe("Restoration Angel 3/4, Giant Spider 2/4 |");
  });

  it("follow a stolen Control Magic", () => {
    const end = scene(
      { battlefield: [SPIDER], answers: ["Control Magic"] },
      [on("Control Magic", SPIDER)],
      resolved("Zealous Conscripts"),
    );
    expect(board(end)).toBe("Giant Spider 2/4, Control Magic, Zealous Conscripts 3/3 |");
  });

  it("return a persisting creature to its owner", () => {
    const end = scene(
      [],
      ["Safehold Elite"],
      resolved("Control Magic", "Safehold Elite"),
      resolved(BOLT, "Safehold Elite"),
    );
    expect(board(end)).toBe("| Safehold Elite 1/1");
  });

  it("give a dying creature's trigger to the thief", () => {
    const end = scene(
      [],
      ["Doomed Traveler"],
      resolved("Act of Treason", "Doomed Traveler"),
      resolved(BOLT, "Doomed Traveler"),
    );
    expect(board(end)).toBe("Spirit 1/1 |");
  });
});

describe("exile that ends", () => {
  it("is for ever if Oblivion Ring leaves first", () => {
    const end = scene([], [SPIDER], cast("Oblivion Ring"), ONE, resolved("Into the Roil", "Oblivion Ring"));
    expect(end.seats[1].exile).toEqual([SPIDER]);
  });

  it("never begins if Cast Out leaves first", () => {
    const end = scene(
      [],
      [bearing(SPIDER, { "+1/+1": 1 })],
      cast("Cast Out"),
      ONE,
      resolved("Into the Roil", "Cast Out"),
    );
    expect(board(end)).toBe("| Giant Spider 3/5");
  });

  it("returns a card to the hand that it came from (610.3)", () => {
    const end = scene(
      [],
      { hand: ["Pacifism"], battlefield: [SPIDER] },
      resolved("Kitesail Freebooter"),
      resolved(BOLT, "Kitesail Freebooter"),
    );
    expect(end.seats[1].hand).toEqual(["Pacifism"]);
  });

  it("ends even if the Freebooter has lost its abilities", () => {
    const end = scene(
      [],
      { hand: [BOLT] },
      resolved("Kitesail Freebooter"),
      resolved("Snakeform", "Kitesail Freebooter"),
      resolved(BOLT, "Kitesail Freebooter"),
    );
    expect(end.seats[1].hand).toEqual([BOLT]);
  });

  it("returns no token", () => {
    const end = scene(
      [],
      ["Beast"],
      resolved("Journey to Nowhere"),
      resolved("Mortify", "Journey to Nowhere"),
    );
    expect(board(end)).toBe("|");
  });

  it("brings Epochrasite back with counters", () => {
    const end = scene([], ["Epochrasite"], resolved("Cast Out"), resolved("Mortify", "Cast Out"));
    expect(board(end)).toBe("| Epochrasite 4/4");
  });

  it("draws the game when three Oblivion Rings loop (104.4b)", () => {
    const end = scene(
      [],
      [],
      resolved("Oblivion Ring"),
      resolved("Oblivion Ring"),
      resolved("Oblivion Ring"),
    );
    expect(end.winner).toEqual("draw");
  });
});

describe("losing abilities", () => {
  it("ends a Splicer's bonus", () => {
    const end = scene(["Master Splicer", "Golem"], [], resolved("Kasmina's Transmutation", "Master Splicer"));
    expect(board(end)).toBe("Master Splicer 1/1, Golem 3/3, Kasmina's Transmutation |");
  });

  it("makes a Golem a Snake, which no Splicer helps", () => {
    const end = scene(["Master Splicer", "Golem"], [], resolved("Snakeform", "Golem"));
    expect(board(end)).toBe("Master Splicer 1/1, Golem 1/1 |");
  });

  it("stops persist", () => {
    const end = scene(
      ["Safehold Elite"],
      [],
      resolved("Snakeform", "Safehold Elite"),
      resolved(BOLT, "Safehold Elite"),
    );
    expect(board(end)).toBe("|");
  });

  it("leaves Pacifism in force", () => {
    expect(() =>
      scene([SPIDER, on("Pacifism", SPIDER)], [], resolved("Snakeform", SPIDER), attack(SPIDER)),
    ).toThrow("can't attack");
  });

  it("overrides Duplicant", () => {
    const end = scene(
      { answers: [MAW, "yes"] },
      [MAW],
      resolved("Duplicant"),
      resolved("Kasmina's Transmutation", "Duplicant"),
    );
    expect(board(end)).toBe("Duplicant 1/1, Kasmina's Transmutation |");
  });

  it("ends for a Vehicle when it stops being a creature", () => {
    const end = scene(
      ["Sky Skiff", ELVES],
      [],
      use("Sky Skiff"),
      ALL,
      resolved("Kasmina's Transmutation", "Sky Skiff"),
      NEXT_TURN,
    );
    expect(board(end)).toBe("Sky Skiff, Llanowar Elves 1/1 |");
  });

  it("lets Doom Blade hit a creature that was black", () => {
    const end = scene(
      [],
      ["Sengir Vampire"],
      resolved("Snakeform", "Sengir Vampire"),
      resolved("Doom Blade", "Sengir Vampire"),
    );
    expect(board(end)).toBe("|");
  });

  it("kills a creature that has persisted", () => {
    const end = scene(
      [bearing("Gravelgill Axeshark", { "-1/-1": 1 })],
      [],
      resolved("Snakeform", "Gravelgill Axeshark"),
    );
    expect(board(end)).toBe("|");
  });
});

describe("counters and dying", () => {
  it("lets persist work again once a +1/+1 counter cancels", () => {
    const end = scene(
      { battlefield: [bearing("Safehold Elite", { "-1/-1": 1 })], answers: ["blue"] },
      [],
      resolved("Feat of Resistance", "Safehold Elite"),
      resolved(BOLT, "Safehold Elite"),
    );
    expect(board(end)).toBe("Safehold Elite 1/1 |");
  });

  it("sees a -1/-1 counter that killed before it could cancel", () => {
    const end = scene(
      [bearing("Safehold Elite", { "+1/+1": 1 }), "Fume Spitter"],
      [],
      resolved("Disfigure", "Safehold Elite"),
      use("Fume Spitter", 1, "Safehold Elite"),
      ALL,
    );
    expect(board(end)).toBe("|");
  });

  it("has Murderous Redcap return for 1", () => {
    const end = scene(
      { answers: ["seat 1", "seat 1"] },
      [],
      resolved("Murderous Redcap"),
      resolved(BOLT, "Murderous Redcap"),
    );
    expect(lives(end)).toEqual([20, 17]);
  });

  it("takes one counter from Phantom Tiger for two blockers", () => {
    const end = scene(
      [bearing("Phantom Tiger", { "+1/+1": 2 })],
      [SPIDER, "Sentinel Spider"],
      attack("Phantom Tiger"),
      block("Phantom Tiger", SPIDER, "Sentinel Spider"),
      AFTER_COMBAT,
    );
    expect(end.find("Phantom Tiger")?.stats).toEqual("2/1");
  });

  it("keeps an equipped Phantom Tiger safe with no counters", () => {
    const end = scene(
      ["Phantom Tiger", on("Trusty Machete", "Phantom Tiger")],
      [],
      resolved(BOLT, "Phantom Tiger"),
    );
    expect(board(end)).toBe("Phantom Tiger 3/1, Trusty Machete |");
  });

  it("does not regenerate from no toughness", () => {
    const end = scene(["River Boa"], [], use("River Boa"), ALL, resolved("Disfigure", "River Boa"));
    expect(board(end)).toBe("|");
  });

  it("does not regenerate from Wrath of God", () => {
    const end = scene(["River Boa"], [], use("River Boa"), ALL, resolved("Wrath of God"));
    expect(board(end)).toBe("|");
  });

  it("gives Elephant Guide's token when both die together", () => {
    const end = scene(
      ["Nevinyrral's Disk", SPIDER, on("Elephant Guide", SPIDER), on("Rancor", SPIDER)],
      [],
      use("Nevinyrral's Disk"),
      ALL,
    );
    expect(board(end)).toBe("Elephant 3/3 |");
    expect(end.seats[0].hand).toEqual(["Rancor"]);
  });

  it("loses Rancor when its target dies first", () => {
    const end = scene([ELVES], [], cast("Rancor", ELVES), theyCast(BOLT, ELVES), ALL);
    expect(end.seats[0].graveyard).toEqual([ELVES, "Rancor"]);
  });

  it("sacrifices the bearer of a Grafted Wargear that moves", () => {
    const end = scene(
      [SPIDER, ELVES, on("Grafted Wargear", SPIDER)],
      [],
      use("Grafted Wargear", 1, ELVES),
      ALL,
    );
    expect(board(end)).toBe("Llanowar Elves 4/3, Grafted Wargear |");
  });

  it("sacrifices the bearer of one that is destroyed", () => {
    const end = scene([SPIDER, on("Grafted Wargear", SPIDER)], [], resolved("Putrefy", "Grafted Wargear"));
    expect(board(end)).toBe("|");
  });

  it("cannot sacrifice a stolen bearer", () => {
    const end = scene(
      [],
      [SPIDER, on("Grafted Wargear", SPIDER)],
      resolved("Control Magic", SPIDER),
      resolved("Putrefy", "Grafted Wargear"),
    );
    expect(board(end)).toBe("Giant Spider 2/4, Control Magic |");
  });
});

describe("protection", () => {
  it("sheds Auras of that colour", () => {
    const end = scene(
      { battlefield: [SPIDER], answers: ["white"] },
      [on("Pacifism", SPIDER)],
      resolved("Gods Willing", SPIDER),
    );
    expect(board(end)).toBe("Giant Spider 2/4 |");
  });

  it("prevents Pyroclasm", () => {
    const end = scene(
      { battlefield: [ELVES], answers: ["red"] },
      [],
      resolved("Gods Willing", ELVES),
      resolved("Pyroclasm"),
    );
    expect(board(end)).toBe("Llanowar Elves 1/1 |");
  });

  it("does not stop Damnation", () => {
    const end = scene(
      { battlefield: [ELVES], answers: ["black"] },
      [],
      resolved("Gods Willing", ELVES),
      resolved("Damnation"),
    );
    expect(board(end)).toBe("|");
  });

  it("does not stop trample", () => {
    const end = scene(
      [MAW],
      { battlefield: [ELVES], answers: ["green"] },
      attack(MAW),
      block(MAW, ELVES),
      theyCast("Gods Willing", ELVES),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 15]);
    expect(board(end)).toBe("Colossal Dreadmaw 6/6 | Llanowar Elves 1/1");
  });
});

describe("ways to cast", () => {
  it("cascades into Blaze with X at 0", () => {
    const end = scene({ library: ["Blaze"], answers: ["yes", "seat 1"] }, [], resolved("Bloodbraid Elf"));
    expect(lives(end)).toEqual([20, 20]);
    expect(end.seats[0].graveyard).toEqual(["Blaze"]);
  });

  it("cascades into a kicker that may be paid", () => {
    const end = scene(
      { library: [MAW, "Burst Lightning"], answers: ["yes", "kicker", "seat 1"] },
      [],
      resolved("Bloodbraid Elf"),
    );
    expect(lives(end)).toEqual([20, 16]);
    expect(end.seats[0].library.at(-1)).toEqual(MAW);
  });

  it("cascades into an Aura with nothing to enchant", () => {
    const end = scene({ library: ["Rancor"], answers: ["yes"] }, [], resolved("Bloodbraid Elf"));
    expect(end.seats[0].library.at(-1)).toEqual("Rancor");
  });

  it("cascades though the Elf is countered", () => {
    const end = scene(
      { library: [COURSER], answers: ["yes"] },
      [],
      cast("Bloodbraid Elf"),
      theyCast("Essence Scatter", "Bloodbraid Elf"),
      ALL,
    );
    expect(board(end)).toBe("Centaur Courser 3/3 |");
  });

  it("does not rebound what was cascaded into", () => {
    const end = scene(
      { library: ["Staggershock"], answers: ["yes", "seat 1"] },
      [],
      resolved("Bloodbraid Elf"),
    );
    expect(end.seats[0].graveyard).toEqual(["Staggershock"]);
  });

  it("rebounds once", () => {
    const end = scene(
      { answers: ["yes", "seat 1"] },
      [],
      resolved("Staggershock", "seat 1"),
      NEXT_TURN,
      NEXT_TURN,
    );
    expect(lives(end)).toEqual([20, 16]);
    expect(end.seats[0].graveyard).toEqual(["Staggershock"]);
  });

  it("does not rebound without a target", () => {
    const end = scene([ELVES], [], cast("Staggershock", ELVES), resolved("Unsummon", ELVES));
    expect(end.seats[0].exile).toEqual([]);
  });

  it("exiles a countered flashback", () => {
    const end = scene(
      { hand: [], graveyard: ["Firebolt"], answers: ["no"] },
      [],
      [{ seat: 0, cast: "Firebolt", with: "flashback", targets: ["seat 1"] }],
      theyCast("Mana Leak", "Firebolt"),
      ALL,
    );
    expect(end.seats[0].exile).toEqual(["Firebolt"]);
    expect(lives(end)).toEqual([20, 20]);
  });

  it("gives a suspended creature haste", () => {
    const end = scene(
      { answers: ["yes", SPIDER] },
      [SPIDER],
      [{ seat: 0, cast: "Riftwing Cloudskate", with: "suspend" }],
      ...Array(6).fill(NEXT_TURN),
      attack("Riftwing Cloudskate"),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 18]);
  });

  it("keeps an evoked creature that Restoration Angel saves", () => {
    const end = scene(
      { answers: ["yes"] },
      [],
      [{ seat: 0, cast: "Mulldrifter", with: "evoke" }],
      ONE,
      resolved("Restoration Angel"),
    );
    expect(board(end)).toBe("Restoration Angel 3/4, Mulldrifter 2/2 |");
    expect(end.seats[0].hand.length).toEqual(4);
  });

  it("lets a Ninja strike after a first striker has", () => {
    const end = scene(
      { hand: ["Ninja of the Deep Hours"], battlefield: ["Attended Knight"] },
      [],
      attack("Attended Knight"),
      [{ until: "first-strike damage" }],
      use("Ninja of the Deep Hours"),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 16]);
  });

  it("allows no ninjutsu before blocks", () => {
    expect(() =>
      scene(
        { hand: ["Ninja of the Deep Hours"], battlefield: [ELVES] },
        [],
        attack(ELVES),
        use("Ninja of the Deep Hours"),
      ),
    ).toThrow("nothing to return");
  });
});

describe("Golems, Titans and Thalia", () => {
  it("copies a spell for every Golem on both sides", () => {
    const end = scene(["Golem"], ["Precursor Golem", "Golem"], resolved(BOLT, "Precursor Golem"));
    expect(board(end)).toBe("|");
  });

  it("counts Mutavault as a Golem, and a copy as not cast", () => {
    const end = scene(
      ["Young Pyromancer", "Mutavault"],
      ["Precursor Golem"],
      use("Mutavault"),
      ALL,
      resolved(BOLT, "Precursor Golem"),
    );
    expect(board(end)).toBe("Young Pyromancer 2/1, Elemental 1/1 |");
  });

  it("has Frost Titan counter a trigger that is not paid for", () => {
    const end = scene({ answers: ["no"] }, ["Frost Titan"], resolved("Nekrataal"));
    expect(board(end)).toBe("Nekrataal 2/1 | Frost Titan 6/6");
  });

  it("has Sun Titan put an Aura on a creature with shroud", () => {
    const end = scene(
      { graveyard: ["Pacifism"], answers: ["yes", "Blastoderm"] },
      [bearing("Blastoderm", { fade: 3 })],
      resolved("Sun Titan"),
    );
    expect(end.find("Pacifism")?.attachedTo).toEqual("Blastoderm");
  });

  it("has Thalia tap tokens, and what is reanimated from her own side", () => {
    const end = scene(
      [],
      { battlefield: ["Thalia, Heretic Cathar"], graveyard: [SPIDER] },
      resolved("Reanimate", SPIDER),
      resolved("Dragon Fodder"),
    );
    expect(end.seats[0].battlefield.filter(({ stats, tapped }) => stats && tapped).length).toEqual(3);
  });
});
