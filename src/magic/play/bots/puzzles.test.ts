import { describe, expect, it } from "vitest";
import { play } from "../testing.ts";

const lands = (name, amount) => Array(amount).fill(name);
const tapped = (name) => ({ name, tapped: true });
const turnOf = (bot) => [{ bot, seats: [0], until: "next turn" }];
const bothPlay = (bot) => [{ bot, seats: [0, 1], until: "next turn" }];
const defence = (bot, attack) => [{ attack }, { bot, seats: [1], until: "second main" }];
const solve = (seats, script) => play({ game: "magic", seats, script });

describe.each(["casual", "strong", "expert"])("%s", (bot) => {
  it("plays the tapped land while it has nothing to cast, and the untapped one when it has", () => {
    const hand = ["Forest", "Jungle Hollow", "Centaur Courser"];
    expect(solve([{ hand }, {}], turnOf(bot)).seats[0].hand).toEqual(["Forest", "Centaur Courser"]);
    const later = solve([{ hand, battlefield: lands("Forest", 2) }, {}], turnOf(bot));
    expect(later.seats[0].hand).toEqual(["Jungle Hollow"]);
  });

  it("aims removal at the best creature", () => {
    const { seats } = solve(
      [
        { hand: ["Doom Blade"], battlefield: lands("Swamp", 2) },
        { battlefield: ["Llanowar Elves", "Serra Angel"] },
      ],
      turnOf(bot),
    );
    expect(seats[1].graveyard).toEqual(["Serra Angel"]);
  });

  it("divides damage to kill two creatures", () => {
    const { seats } = solve(
      [
        { hand: ["Arc Lightning"], battlefield: lands("Mountain", 3) },
        { battlefield: ["Stormfront Pegasus", "Attended Knight"] },
      ],
      turnOf(bot),
    );
    expect(seats[1].nonlands).toEqual([]);
  });

  it("holds a creature that could only shoot itself", () => {
    const { seats } = solve(
      [{ hand: ["Flametongue Kavu"], battlefield: lands("Mountain", 4) }, {}],
      turnOf(bot),
    );
    expect(seats[0].hand).toEqual(["Flametongue Kavu"]);
  });

  it("sweeps the board only when behind", () => {
    const [hand, army] = [["Wrath of God"], ["Serra Angel", "Centaur Courser", "Giant Spider"]];
    const behind = solve([{ hand, battlefield: lands("Plains", 4) }, { battlefield: army }], turnOf(bot));
    const ahead = solve(
      [{ hand, battlefield: [...lands("Plains", 4), ...army] }, { battlefield: ["Typhoid Rats"] }],
      turnOf(bot),
    );
    expect([behind.seats[0].hand, ahead.seats[0].hand]).toEqual([[], hand]);
  });

  it("equips for {0} once, and attacks", () => {
    const { seats } = solve(
      [{ battlefield: ["Grafted Wargear", "Centaur Courser", "Stormfront Pegasus"] }, {}],
      turnOf(bot),
    );
    expect([seats[0].graveyard, seats[1].life]).toEqual([[], 12]);
  });

  it("crews a Vehicle with a creature that has just arrived", () => {
    const { seats } = solve(
      [{ hand: ["Typhoid Rats"], battlefield: ["Swamp", "Untethered Express"] }, {}],
      turnOf(bot),
    );
    expect(seats[1].life).toBe(15);
  });

  it("overruns with a planeswalker for the win", () => {
    const garruk = { name: "Garruk Wildspeaker", counters: { loyalty: 4 } };
    const { winner } = solve(
      [
        { battlefield: [garruk, "Centaur Courser", "Giant Spider"] },
        { life: 7, battlefield: ["Wall of Omens"] },
      ],
      turnOf(bot),
    );
    expect(winner).toBe(0);
  });

  it("stays home when attacking would lose the race", () => {
    const { seats } = solve(
      [{ life: 3, battlefield: ["Giant Spider"] }, { battlefield: [tapped("Centaur Courser")] }],
      turnOf(bot),
    );
    expect(seats[1].life).toBe(20);
  });

  it("double-blocks to kill a bigger attacker", () => {
    const { seats } = solve(
      [{ battlefield: ["Sentinel Spider"] }, { life: 12, battlefield: ["Centaur Courser", "Giant Spider"] }],
      defence(bot, ["Sentinel Spider"]),
    );
    expect(seats[0].graveyard).toEqual(["Sentinel Spider"]);
  });

  it("chump-blocks to survive, and not before", () => {
    const at = (life) =>
      solve(
        [{ battlefield: ["Centaur Courser"] }, { life, battlefield: ["Llanowar Elves"] }],
        defence(bot, ["Centaur Courser"]),
      );
    expect([at(3).seats[1].life, at(20).seats[1].life]).toEqual([3, 17]);
  });

  it("puts enough in the way of a trampler", () => {
    const { winner } = solve(
      [
        { battlefield: ["Colossal Dreadmaw"] },
        { life: 4, battlefield: ["Llanowar Elves", "Fume Spitter", "Doomed Traveler"] },
      ],
      defence(bot, ["Colossal Dreadmaw"]),
    );
    expect(winner).toBeNull();
  });

  it("answers burn with a trick", () => {
    const { seats } = solve(
      [
        { hand: ["Lightning Bolt"], battlefield: ["Mountain"] },
        { hand: ["Giant Growth"], battlefield: ["Forest", "Centaur Courser"] },
      ],
      [
        { seat: 0, cast: "Lightning Bolt", targets: ["Centaur Courser"] },
        { bot, seats: [1], until: "second main" },
      ],
    );
    expect(seats[1].nonlands).toEqual(["Centaur Courser"]);
  });

  it("counters a threat, unless the tax can be paid", () => {
    const against = (plains) =>
      solve(
        [
          { hand: ["Serra Angel"], battlefield: lands("Plains", plains) },
          { hand: ["Mana Leak"], battlefield: lands("Island", 2) },
        ],
        [
          { seat: 0, cast: "Serra Angel" },
          { bot, seats: [1], until: "second main" },
        ],
      );
    expect([against(5).seats[0].graveyard, against(8).seats[1].hand]).toEqual([
      ["Serra Angel"],
      ["Mana Leak"],
    ]);
  });

  it("casts a spell whose worth is in the cards that it exiles", () => {
    const { seats } = solve(
      [
        {
          hand: ["Light Up the Stage"],
          battlefield: lands("Mountain", 3),
          library: ["Mountain", "Mogg Fanatic"],
        },
        {},
      ],
      turnOf(bot),
    );
    expect(seats[0].graveyard).toContain("Light Up the Stage");
  });
});

describe.each(["strong", "expert"])("%s, which searches,", (bot) => {
  it("adds two burn spells to an attack for the win", () => {
    const { winner } = solve(
      [
        {
          hand: ["Lightning Bolt", "Lightning Strike"],
          battlefield: [...lands("Mountain", 3), "Stormfront Pegasus"],
        },
        { life: 8, battlefield: ["Centaur Courser", "Attended Knight"] },
      ],
      bothPlay(bot),
    );
    expect(winner).toBe(0);
  });

  it("removes the lesser creature when it is the one blocker in the way", () => {
    const { winner } = solve(
      [
        { hand: ["Doom Blade"], battlefield: [...lands("Swamp", 2), "Centaur Courser"] },
        { life: 3, battlefield: ["Llanowar Elves", tapped("Shivan Dragon")] },
      ],
      bothPlay(bot),
    );
    expect(winner).toBe(0);
  });

  it("attacks with everything when a trick on whatever gets through is lethal", () => {
    const { winner } = solve(
      [
        { hand: ["Giant Growth"], battlefield: ["Forest", "Attended Knight", "Isamaru, Hound of Konda"] },
        { life: 5, battlefield: ["Colossal Dreadmaw"] },
      ],
      bothPlay(bot),
    );
    expect(winner).toBe(0);
  });

  it("joins two pings to kill a lethal attacker", () => {
    const { winner } = solve(
      [{ battlefield: ["Tower Geist"] }, { life: 2, battlefield: ["Mogg Fanatic", "Prodigal Sorcerer"] }],
      defence(bot, ["Tower Geist"]),
    );
    expect(winner).toBeNull();
  });
});

it("pays for a delve spell whose colour comes through a filter", () => {
  const own = {
    hand: ["Gurmag Angler"],
    battlefield: ["Plains", "Prophetic Prism"],
    graveyard: lands("Island", 7),
  };
  expect(solve([own, {}], turnOf("casual")).seats[0].nonlands).toContain("Gurmag Angler");
});
