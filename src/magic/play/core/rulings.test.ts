/** Interactions in which the order or the moment decides the outcome. */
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

const CENTAUR = "Centaur Courser";
const MAW = "Colossal Dreadmaw";
const FIGURE = "Figure of Destiny";
const BOLT = "Lightning Bolt";

describe("in response", () => {
  it("Snakeform keeps Figure of Destiny from becoming a Warrior (608.2c)", () => {
    const steps = [use(FIGURE), ALL, use(FIGURE, 2), theyCast("Snakeform", FIGURE), NEXT_TURN];
    expect(board(scene([FIGURE], [], ...steps))).toBe(`${FIGURE} 2/2 |`);
  });

  it("Wild Mongrel turns black, and Doom Blade misses (608.2b)", () => {
    const mine = { battlefield: ["Wild Mongrel"], hand: ["Plains"], answers: ["black"] };
    const end = scene(mine, [], theyCast("Doom Blade", "Wild Mongrel"), use("Wild Mongrel"), ALL);
    expect(board(end)).toBe("Wild Mongrel 3/3 |");
  });

  it("evolve compares a dead creature as it last was (702.100c)", () => {
    const after = (spell: string) =>
      board(scene(["Experiment One"], [], cast(CENTAUR), ONE, theyCast(spell, CENTAUR), ALL));
    expect([after(BOLT), after("Last Gasp")]).toEqual(["Experiment One 2/2 |", "Experiment One 1/1 |"]);
  });

  it("a shrunken Murderous Redcap deals nothing, and 1 on its return (608.2h)", () => {
    const steps = [cast("Murderous Redcap"), ONE, theyCast("Disfigure", "Murderous Redcap"), ALL];
    expect(lives(scene({ answers: ["seat 1", "seat 1"] }, [], ...steps))).toEqual([20, 19]);
  });

  it("Scavenging Ooze exiles a creature before it persists (603.6c)", () => {
    const eat = [{ seat: 1, activate: "Scavenging Ooze", targets: ["Safehold Elite"] }];
    const end = scene(
      ["Safehold Elite"],
      ["Scavenging Ooze"],
      theyCast(BOLT, "Safehold Elite"),
      ONE,
      eat,
      ALL,
    );
    expect(board(end)).toBe("| Scavenging Ooze 3/3");
  });

  it("a thief sacrifices an evoked creature (702.74a)", () => {
    const evoke = [{ seat: 0, cast: "Mulldrifter", with: "evoke" }];
    const end = scene([], [], evoke, ONE, theyCast("Ray of Command", "Mulldrifter"), ALL);
    expect(end.seats[0].graveyard).toEqual(["Mulldrifter"]);
  });
});

describe("at 0 life", () => {
  const rats = (name: string) =>
    scene(
      { life: 2, battlefield: ["Crypt Rats", on(name, "Crypt Rats")] },
      [MAW],
      [{ seat: 0, activate: "Crypt Rats", x: 2 }],
      ALL,
    );

  it("lifelink comes in time (120.3f)", () => {
    expect(lives(rats("Basilisk Collar"))).toEqual([8, 18]);
  });

  it("Armadillo Cloak's trigger comes too late (704.5a)", () => {
    expect(rats("Armadillo Cloak").winner).toBe(1);
  });

  it("the other player's Falkenrath Noble drains first (603.3b)", () => {
    const side = (target: string) => ({
      life: 1,
      battlefield: ["Falkenrath Noble"],
      answers: [target, target],
    });
    expect(scene(side("seat 1"), side("seat 0"), resolved("Wrath of God")).winner).toBe(1);
  });
});

describe("what ends with the turn", () => {
  it("takes Grafted Wargear off Mutavault, which is sacrificed in cleanup (514.3a)", () => {
    const steps = [use("Mutavault"), ALL, use("Grafted Wargear", 1, "Mutavault"), NEXT_TURN];
    expect(scene(["Mutavault", "Grafted Wargear"], [], ...steps).seats[0].graveyard).toEqual(["Mutavault"]);
  });

  it("leaves a later Control Magic in force (613.7)", () => {
    const steps = [resolved("Act of Treason", CENTAUR), resolved("Control Magic", CENTAUR), NEXT_TURN];
    expect(scene([], [CENTAUR], ...steps).find(CENTAUR)?.controller).toBe(0);
  });

  it("is not copied: Clone is an unkicked Skizzik (707.2)", () => {
    const kicked = [{ seat: 0, cast: "Skizzik", with: "kicker" }];
    const end = scene({ answers: ["Skizzik"] }, [], kicked, ALL, resolved("Clone"), NEXT_TURN);
    expect([board(end), end.seats[0].graveyard]).toEqual(["Skizzik 5/3 |", ["Clone"]]);
  });
});

describe("damage", () => {
  it("to a blocker and a player triggers Armadillo Cloak once (603.2c)", () => {
    const steps = [attack(MAW), block(MAW, CENTAUR), [{ until: "combat damage" as const }]];
    const end = scene([MAW, on("Armadillo Cloak", MAW)], [CENTAUR], ...steps);
    expect(end.stack).toEqual(["Armadillo Cloak"]);
  });

  it("is in excess after 1 from deathtouch, for Ram Through (120.4a)", () => {
    const end = scene([MAW, on("Basilisk Collar", MAW)], [CENTAUR], resolved("Ram Through", MAW, CENTAUR));
    expect(lives(end)).toEqual([26, 15]);
  });

  it("tramples over Phantom Tiger, which loses one counter (702.19b)", () => {
    const tiger = bearing("Phantom Tiger", { "+1/+1": 2 });
    const end = scene([MAW], [tiger], attack(MAW), block(MAW, "Phantom Tiger"), AFTER_COMBAT);
    expect([lives(end), end.find("Phantom Tiger")?.stats]).toEqual([[20, 16], "2/1"]);
  });
});

it("lets Cursed Scroll name a card that is not in the hand (201.4)", () => {
  const naming = (name: string) =>
    lives(
      scene(
        { battlefield: ["Cursed Scroll"], hand: [MAW], answers: [name] },
        [],
        use("Cursed Scroll", 1, "seat 1"),
        ALL,
      ),
    );
  expect([naming(MAW), naming(CENTAUR)]).toEqual([
    [20, 18],
    [20, 20],
  ]);
});

it("counts a stolen Avatar's size from its new controller's life (604.3)", () => {
  const steps = [use("Ajani Goldmane", 3), ALL, theyCast("Ray of Command", "Avatar"), ALL];
  expect(board(scene([bearing("Ajani Goldmane", { loyalty: 6 })], { life: 5 }, ...steps))).toBe(
    "| Avatar 5/5",
  );
});
