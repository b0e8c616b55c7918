import { describe, expect, it } from "vitest";
import { play } from "../testing.ts";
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

describe("a new object on each change of zone (400.7)", () => {
  it("sheds counters and Auras", () => {
    const end = scene(
      { battlefield: [bearing(SPIDER, { "+1/+1": 2 }), on("Pacifism", SPIDER)], answers: ["yes"] },
      [],
      resolved("Restoration Angel"),
    );
    expect(board(end)).toBe("Restoration Angel 3/4, Giant Spider 2/4 |");
  });

  it("is no longer the target", () => {
    const end = scene(
      { battlefield: [ELVES], answers: ["yes"] },
      [],
      theyCast(BOLT, ELVES),
      resolved("Restoration Angel"),
    );
    expect(board(end)).toBe("Restoration Angel 3/4, Llanowar Elves 1/1 |");
  });
});

describe("last known information (113.7a, 608.2h)", () => {
  it("lets an ability outlive its source, with the power it last had", () => {
    const end = scene(
      ["Spikeshot Goblin", on("Bonesplitter", "Spikeshot Goblin")],
      [],
      use("Spikeshot Goblin", 1, "seat 1"),
      theyCast(BOLT, "Spikeshot Goblin"),
      ALL,
    );
    expect(lives(end)).toEqual([20, 17]);
  });

  it("remembers deathtouch and lifelink", () => {
    const end = scene(
      ["Mogg Fanatic", on("Basilisk Collar", "Mogg Fanatic")],
      [MAW],
      use("Mogg Fanatic", 1, MAW),
      ALL,
    );
    expect(board(end)).toBe("Basilisk Collar |");
    expect(lives(end)).toEqual([21, 20]);
  });
});

describe("targets on resolution (608.2b)", () => {
  it("does nothing when all are illegal", () => {
    const end = scene(
      [],
      [ELVES],
      cast("Lightning Helix", ELVES),
      theyCast("Blossoming Defense", ELVES),
      ALL,
    );
    expect(board(end)).toBe("| Llanowar Elves 3/3");
    expect(lives(end)).toEqual([20, 20]);
  });

  it("does what it can, and moves no damage", () => {
    const end = scene(
      [],
      ["Sakura-Tribe Elder"],
      cast("Electrolyze", "Sakura-Tribe Elder", "seat 1"),
      [{ seat: 1, activate: "Sakura-Tribe Elder" }],
      ALL,
    );
    expect(lives(end)).toEqual([20, 19]);
    expect(end.seats[0].hand).toEqual(["Plains"]);
  });
});

describe("triggers", () => {
  it("look back at those that died together (603.10a)", () => {
    const end = scene(
      { battlefield: ["Falkenrath Noble", ELVES], answers: ["seat 1", "seat 1", "seat 1"] },
      [SPIDER],
      resolved("Wrath of God"),
    );
    expect(lives(end)).toEqual([23, 17]);
  });

  it("test an intervening if again (603.4)", () => {
    const end = scene(["Cloudfin Raptor"], [], cast(ELVES), ONE, resolved("Giant Growth", "Cloudfin Raptor"));
    expect(board(end)).toBe("Cloudfin Raptor 3/4, Llanowar Elves 1/1 |");
  });

  it("go on the stack with the active player's first (603.3b)", () => {
    const end = scene(["Doomed Traveler"], ["Myr Sire"], cast("Pyroclasm"), ONE);
    expect(end.stack).toEqual(["Doomed Traveler", "Myr Sire"]);
  });
});

describe("state-based actions (704)", () => {
  it("lose the game for both at once (704.3, 104.4a)", () => {
    const end = scene(
      { life: 2, battlefield: ["Crypt Rats"] },
      { life: 2 },
      [{ seat: 0, activate: "Crypt Rats", x: 2 }],
      ALL,
    );
    expect(end.winner).toEqual("draw");
    expect(end.seats[0].graveyard).toEqual(["Crypt Rats"]);
  });

  it("are checked again (704.3)", () => {
    const end = scene(
      ["Master Splicer", "Golem"],
      [],
      resolved("Arc Lightning", "Golem"),
      resolved(BOLT, "Master Splicer"),
    );
    expect(board(end)).toBe("|");
  });

  it("wait for a spell to finish (704.4)", () => {
    const end = scene({ life: 2 }, [], cast("Lightning Helix", "seat 0"), ALL);
    expect(end.winner).toEqual(null);
    expect(lives(end)).toEqual([2, 20]);
  });

  it("cancel opposed counters (704.5q)", () => {
    const end = scene(
      [bearing(SPIDER, { "+1/+1": 2 }), "Fume Spitter"],
      [],
      use("Fume Spitter", 1, SPIDER),
      ALL,
    );
    expect(end.find(SPIDER)?.counters).toEqual({ "+1/+1": 1 });
  });

  it("keep one legend for each player (704.5j)", () => {
    const end = scene(
      ["Isamaru, Hound of Konda"],
      ["Isamaru, Hound of Konda"],
      resolved("Isamaru, Hound of Konda"),
    );
    expect(board(end)).toBe("Isamaru, Hound of Konda 2/2 | Isamaru, Hound of Konda 2/2");
  });

  it("end the game of one who draws from an empty library (704.5b)", () => {
    const end = scene([], [], ...Array(41).fill(NEXT_TURN));
    expect(end.winner).toEqual(0);
    expect(end.game.ending?.cause).toEqual("library");
  });
});

describe("layers (613)", () => {
  it("set power before adding to it, whatever the timestamps (613.4)", () => {
    const end = scene(
      [bearing(SPIDER, { "+1/+1": 1 })],
      [],
      resolved("Giant Growth", SPIDER),
      resolved("Snakeform", SPIDER),
    );
    expect(board(end)).toBe("Giant Spider 5/5 |");
  });

  it("let the later setting win (613.7)", () => {
    const end = scene(
      ["Figure of Destiny"],
      [],
      use("Figure of Destiny"),
      cast("Snakeform", "Figure of Destiny"),
      ALL,
    );
    expect(board(end)).toBe("Figure of Destiny 2/2 |");
  });

  it("keep only the abilities gained later (613.7)", () => {
    const end = scene(
      [SPIDER, on("Basilisk Collar", SPIDER)],
      [],
      resolved("Kasmina's Transmutation", SPIDER),
      resolved("Rancor", SPIDER),
    );
    expect(end.find(SPIDER)?.keywords).toEqual(["trample"]);
  });

  it("fix a spell's objects as it resolves (611.2c)", () => {
    const end = scene(
      [bearing("Garruk Wildspeaker", { loyalty: 4 }), ELVES],
      [],
      use("Garruk Wildspeaker", 3),
      ALL,
      resolved(SPIDER),
    );
    expect(board(end)).toBe("Llanowar Elves 4/4, Giant Spider 2/4 |");
  });
});

describe("replacement and prevention", () => {
  it("applies as a permanent enters, before triggers look (614.1c)", () => {
    const end = scene(["Mentor of the Meek"], [], cast("Triskelion"), ONE);
    expect(end.stack).toEqual([]);
  });

  it("replaces one destruction with regeneration (614.8)", () => {
    const end = scene(["River Boa"], [], use("River Boa"), ALL, resolved("Doom Blade", "River Boa"));
    expect(end.find("River Boa")?.tapped).toEqual(true);
  });

  it("prevents damage, so that lifelink gains nothing (615.6)", () => {
    const end = scene(
      ["Felidar Savior"],
      [bearing("Phantom Tiger", { "+1/+1": 2 })],
      resolved("Rabid Bite", "Felidar Savior", "Phantom Tiger"),
    );
    expect(lives(end)).toEqual([20, 20]);
    expect(end.find("Phantom Tiger")?.stats).toEqual("2/1");
  });
});

describe("summoning sickness (302.6)", () => {
  it("holds back a new creature", () => {
    expect(() => scene([], [], resolved(SPIDER), attack(SPIDER))).toThrow("since your turn began");
  });

  it("holds back one that has changed hands", () => {
    expect(() => scene([], [SPIDER], resolved("Control Magic", SPIDER), attack(SPIDER))).toThrow(
      "since your turn began",
    );
  });

  it("holds back a land played this turn", () => {
    expect(() =>
      scene(
        { hand: ["Mutavault"] },
        [],
        [{ seat: 0, play: "Mutavault" }],
        use("Mutavault"),
        ALL,
        attack("Mutavault"),
      ),
    ).toThrow("since your turn began");
  });

  it("does not stop crewing", () => {
    const end = scene(
      ["Sky Skiff"],
      [],
      resolved(ELVES),
      use("Sky Skiff"),
      ALL,
      attack("Sky Skiff"),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 18]);
  });
});

describe("combat", () => {
  it("leaves an attacker blocked when its blocker goes (509.1h)", () => {
    const end = scene(
      [COURSER],
      [ELVES],
      attack(COURSER),
      block(COURSER, ELVES),
      resolved(BOLT, ELVES),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 20]);
  });

  it("tramples over a blocker that has gone (702.19d)", () => {
    const end = scene([MAW], [ELVES], attack(MAW), block(MAW, ELVES), resolved(BOLT, ELVES), AFTER_COMBAT);
    expect(lives(end)).toEqual([20, 14]);
  });

  it("counts 1 as lethal with deathtouch (702.2c, 702.19b)", () => {
    const end = scene(
      [MAW, on("Basilisk Collar", MAW)],
      [SPIDER],
      attack(MAW),
      block(MAW, SPIDER),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([26, 15]);
  });

  it("counts damage already marked (702.19b)", () => {
    const end = scene([MAW], [SPIDER], attack(MAW), block(MAW, SPIDER), resolved(BOLT, SPIDER), AFTER_COMBAT);
    expect(lives(end)).toEqual([20, 15]);
  });

  it("divides damage among blockers in no order (510.1c)", () => {
    const end = scene(
      { battlefield: [COURSER], answers: [[1, 2]] },
      [SPIDER, COURSER],
      attack(COURSER),
      block(COURSER, SPIDER, COURSER),
      AFTER_COMBAT,
    );
    expect(end.seats[1].battlefield.slice(0, 2).map(({ damage }) => damage)).toEqual([1, 2]);
  });

  it("lets first strike kill before deathtouch (510.4)", () => {
    const end = scene(
      ["Attended Knight"],
      ["Typhoid Rats"],
      attack("Attended Knight"),
      block("Attended Knight", "Typhoid Rats"),
      AFTER_COMBAT,
    );
    expect(board(end)).toBe("Attended Knight 2/2 |");
  });

  it("gives no second blow for gaining first strike late (702.7c)", () => {
    const end = scene(
      ["Attended Knight", COURSER],
      [],
      attack("Attended Knight", COURSER),
      [{ until: "first-strike damage" }],
      resolved("Sure Strike", COURSER),
      AFTER_COMBAT,
    );
    expect(lives(end)).toEqual([20, 12]);
  });
});

describe("planeswalkers", () => {
  it("use one loyalty ability a turn (606.3)", () => {
    expect(() =>
      scene([], [], resolved("Ajani Goldmane"), use("Ajani Goldmane"), ALL, use("Ajani Goldmane", 2)),
    ).toThrow("once each turn");
  });

  it("cannot pay loyalty that they lack (606.6)", () => {
    expect(() => scene([], [], resolved("Ajani Goldmane"), use("Ajani Goldmane", 3))).toThrow(
      "too few counters",
    );
  });

  it("lose loyalty to damage (120.3c)", () => {
    const end = scene(
      [COURSER],
      [bearing("Ajani Goldmane", { loyalty: 4 })],
      [{ attack: [[COURSER, "Ajani Goldmane"]] }],
      AFTER_COMBAT,
    );
    expect(end.find("Ajani Goldmane")?.counters).toEqual({ loyalty: 1 });
    expect(lives(end)).toEqual([20, 20]);
  });
});

describe("priority (117)", () => {
  it("resolves the last spell first", () => {
    const end = scene([ELVES], [], cast("Giant Growth", ELVES), theyCast(BOLT, ELVES), ALL);
    expect(board(end)).toBe("|");
  });

  it("allows no sorcery in response (307.1)", () => {
    expect(() => scene([], [], cast(ELVES), cast("Pyroclasm"))).toThrow("stack is empty");
  });

  it("allows no creature on the other's turn (302.1)", () => {
    expect(() => scene([], [], theyCast(ELVES))).toThrow("your own main phase");
  });
});

describe("cleanup (514)", () => {
  it("removes damage and ends effects together (514.2)", () => {
    const end = scene([ELVES], [], resolved("Giant Growth", ELVES), resolved(BOLT, ELVES), NEXT_TURN);
    expect(board(end)).toBe("Llanowar Elves 1/1 |");
  });

  it("discards down to seven (514.1)", () => {
    const end = scene({ hand: [...Array(7).fill("Island"), BOLT], answers: [BOLT] }, [], NEXT_TURN);
    expect(end.seats[0].graveyard).toEqual([BOLT]);
  });
});

describe("paying mana", () => {
  it("keeps the colour that the hand needs", () => {
    const end = play({
      seats: [{ hand: ["Bonesplitter", BOLT], battlefield: ["Mountain", "Forest"] }, {}],
      script: resolved("Bonesplitter"),
    });
    expect(end.find("Mountain")?.tapped).toEqual(false);
  });

  it("spares life and creatures", () => {
    const end = play({
      seats: [{ hand: ["Rancor"], battlefield: ["City of Brass", ELVES, "Brushland", "Forest"] }, {}],
      script: resolved("Rancor", ELVES),
    });
    expect(end.find("Forest")?.tapped).toEqual(true);
    expect(lives(end)).toEqual([20, 20]);
  });

  it("filters mana", () => {
    const end = play({
      seats: [{ hand: [BOLT], battlefield: ["Forest", "Prophetic Prism"] }, {}],
      script: resolved(BOLT, "seat 1"),
    });
    expect(lives(end)).toEqual([20, 17]);
  });

  it("gets nothing from filters alone", () => {
    expect(() =>
      play({
        seats: [{ hand: [BOLT], battlefield: ["Prophetic Prism", "Chromatic Star"] }, {}],
        script: resolved(BOLT, "seat 1"),
      }),
    ).toThrow("cannot pay");
  });

  it("convokes coloured mana (702.51)", () => {
    const end = play({
      seats: [
        { hand: ["Triplicate Spirits"], battlefield: ["Soldier", "Soldier", ...Array(4).fill("Forest")] },
        {},
      ],
      script: resolved("Triplicate Spirits"),
    });
    expect(end.seats[0].nonlands.length).toEqual(5);
  });

  it("delves generic mana (702.66)", () => {
    const end = play({
      seats: [{ hand: ["Gurmag Angler"], battlefield: ["Swamp"], graveyard: Array(6).fill(BOLT) }, {}],
      script: resolved("Gurmag Angler"),
    });
    expect(board(end)).toBe("Gurmag Angler 5/5 |");
    expect(end.seats[0].exile.length).toEqual(6);
  });
});
