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

  it.each([
    ["a Vehicle with its crew", ["Cultivator's Caravan", "Centaur Courser"], "Su-Chi", 20],
    ["a Vehicle whose crew is tapped", ["Cultivator's Caravan", tapped("Centaur Courser")], "Su-Chi", 16],
    ["a land that can be animated", ["Mutavault", "Plains"], "Blade Splicer", 20],
  ])("reckons with %s before it attacks", (_, battlefield, attacker, life) => {
    const { seats } = solve([{ battlefield: [attacker] }, { battlefield }], turnOf(bot));
    expect(seats[1].life).toBe(life);
  });

  it("animates a land only to attack with it", () => {
    const own = { life: 8, battlefield: ["Mutavault", "Safehold Elite", ...lands("Plains", 3)] };
    const { seats } = solve([own, { life: 4, battlefield: ["Circuit Mender"] }], turnOf(bot));
    expect(seats[0].battlefield.filter(({ tapped }) => tapped)).toEqual([]);
  });

  it("does not equip an animated land once it has fought", () => {
    const own = { battlefield: ["Mutavault", "Bonesplitter", ...lands("Plains", 3)] };
    const { seats } = solve(
      [own, {}],
      [{ activate: "Mutavault" }, { attack: ["Mutavault"] }, ...turnOf(bot)],
    );
    expect(seats[0].battlefield.filter(({ tapped }) => tapped).map(({ name }) => name)).toEqual([
      "Mutavault",
      "Plains",
    ]);
  });

  it("gives up counters to regenerate, from removal or in a fight that it would lose", () => {
    const battlefield = [{ name: "Experiment One", counters: { "+1/+1": 2 } }];
    const answer = { bot, seats: [1], until: "next turn" };
    const shot = solve(
      [{ hand: ["Doom Blade"], battlefield: lands("Swamp", 2) }, { battlefield }],
      [{ cast: "Doom Blade", targets: ["Experiment One"] }, answer],
    );
    const blocked = solve(
      [{ battlefield: ["Su-Chi"] }, { life: 4, battlefield }],
      [{ attack: ["Su-Chi"] }, answer],
    );
    for (const { seats } of [shot, blocked]) expect(seats[1].nonlands).toEqual(["Experiment One"]);
  });

  it("saves up loyalty for a last ability that wins, and then uses it", () => {
    const army = ["Centaur Courser", "Su-Chi", "Giant Spider"];
    const theirs = { life: 8, battlefield: ["Wall of Omens", "Colossal Dreadmaw"] };
    const garruk = (loyalty) =>
      solve(
        [
          {
            battlefield: [
              { name: "Garruk Wildspeaker", counters: { loyalty } },
              ...army,
              ...lands("Forest", 2),
            ],
          },
          theirs,
        ],
        bothPlay(bot),
      );
    expect(garruk(4).seats[1].life).toBeLessThanOrEqual(0);
    if (bot === "casual") expect(garruk(3).seats[0].battlefield[0].counters).toEqual({ loyalty: 4 });
  });

  it("takes the land that a creature offers to fetch", () => {
    const library = ["Forest", "Serra Angel", "Forest", "Su-Chi"].flatMap((name) => lands(name, 4));
    const { seats } = solve(
      [{ hand: ["Borderland Ranger"], battlefield: lands("Forest", 3), library }, {}],
      turnOf(bot),
    );
    expect(seats[0].battlefield.filter(({ name }) => name === "Forest")).toHaveLength(4);
  });

  it("makes a token whose size is its life total", () => {
    const ajani = { name: "Ajani Goldmane", counters: { loyalty: 7 } };
    expect(solve([{ battlefield: [ajani] }, {}], turnOf(bot)).seats[0].nonlands).toContain("Avatar");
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

  it("blocks the attacker that it eats, before a bigger one that it would trade with", () => {
    const attack = ["Flametongue Kavu", "Centaur Courser"];
    const { seats } = solve([{ battlefield: attack }, { battlefield: ["Su-Chi"] }], defence(bot, attack));
    expect([seats[0].graveyard, seats[1].graveyard]).toEqual([["Centaur Courser"], []]);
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

  it("spends nothing more on a creature that is about to die", () => {
    const arrows = { name: "Serrated Arrows", counters: { arrowhead: 3 } };
    const { find } = solve(
      [{ hand: ["Lightning Bolt"], battlefield: ["Mountain", arrows] }, { battlefield: ["Precursor Golem"] }],
      [
        { seat: 0, cast: "Lightning Bolt", targets: ["Precursor Golem"] },
        { bot, seats: [0], until: "second main" },
      ],
    );
    expect([find("Precursor Golem"), find("Serrated Arrows").counters]).toEqual([undefined, arrows.counters]);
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

  it.each(["Llanowar Elves", "Doomed Traveler", "Wall of Omens"])("holds Doom Blade against %s", (name) => {
    expect(
      solve(
        [
          { hand: ["Doom Blade"], battlefield: [...lands("Swamp", 5), "Giant Spider"] },
          { hand: lands("Plains", 3), battlefield: [...lands("Plains", 5), name] },
        ],
        turnOf(bot),
      ).seats[0].hand,
    ).toEqual(["Doom Blade"]);
  });

  it("does not burn the face at 20", () => {
    expect(
      solve(
        [{ hand: ["Lightning Bolt"], battlefield: lands("Mountain", 3) }, {}],
        [...bothPlay(bot), ...bothPlay(bot)],
      ).seats[0].hand,
    ).toContain("Lightning Bolt");
  });

  it("kills a creature in answer to an Aura", () => {
    expect(
      solve(
        [
          { hand: ["Elephant Guide"], battlefield: [...lands("Forest", 3), "Isamaru, Hound of Konda"] },
          { hand: ["Lightning Bolt"], battlefield: ["Mountain"] },
        ],
        [
          { seat: 0, cast: "Elephant Guide", targets: ["Isamaru, Hound of Konda"] },
          { bot, seats: [1], until: "second main" },
        ],
      ).seats[0].nonlands,
    ).toEqual([]);
  });

  it("blocks with a trick in hand", () => {
    const { seats } = solve(
      [
        { battlefield: ["Owlbear"] },
        { hand: ["Giant Growth"], battlefield: ["Forest", "Isamaru, Hound of Konda"] },
      ],
      defence(bot, ["Owlbear"]),
    );
    expect([seats[0].nonlands, seats[1].nonlands]).toEqual([[], ["Isamaru, Hound of Konda"]]);
  });

  it("ambushes an attacker", () => {
    const { seats } = solve(
      [{ battlefield: ["Owlbear"] }, { hand: ["Ambush Viper"], battlefield: lands("Forest", 2) }],
      defence(bot, ["Owlbear"]),
    );
    expect(seats[0].nonlands).toEqual([]);
  });

  it("lets a small spell resolve", () => {
    expect(
      solve(
        [
          { hand: ["Llanowar Elves", "Owlbear"], battlefield: lands("Forest", 7) },
          { hand: ["Essence Scatter"], battlefield: lands("Island", 4) },
        ],
        [
          { seat: 0, cast: "Llanowar Elves" },
          { bot, seats: [1], until: "second main" },
        ],
      ).seats[1].hand,
    ).toEqual(["Essence Scatter"]);
  });

  it("wins a race", () => {
    const end = solve(
      [
        { life: 7, battlefield: ["Air Elemental"] },
        { life: 8, battlefield: ["Colossal Dreadmaw"] },
      ],
      [...bothPlay(bot), ...bothPlay(bot), ...bothPlay(bot)],
    );
    expect(end.winner).toBe(0);
  });

  it("does not attack into a bigger blocker", () => {
    expect(
      solve([{ battlefield: ["Isamaru, Hound of Konda"] }, { battlefield: ["Owlbear"] }], bothPlay(bot))
        .seats[0].nonlands,
    ).toHaveLength(1);
  });

  it("saves its creature from removal with protection", () => {
    expect(
      solve(
        [
          { hand: ["Doom Blade"], battlefield: lands("Swamp", 2) },
          { hand: ["Gods Willing"], battlefield: ["Plains", "Serra Angel"] },
        ],
        [
          { seat: 0, cast: "Doom Blade", targets: ["Serra Angel"] },
          { bot, seats: [1], until: "second main" },
        ],
      ).seats[1].nonlands,
    ).toEqual(["Serra Angel"]);
  });

  it("does not regenerate in answer to a tap", () => {
    const end = solve(
      [
        { battlefield: ["Plains", "Gideon's Lawkeeper", "Owlbear"] },
        { battlefield: ["Forest", "River Boa"] },
      ],
      [
        { until: "beginning of combat" },
        { seat: 0, activate: "Gideon's Lawkeeper", targets: ["River Boa"] },
        { bot, seats: [1], until: "second main" },
      ],
    );
    expect(end.find("Forest").tapped).toBe(false);
  });

  it("cashes in a Star", () => {
    expect(
      solve(
        [{ hand: ["Centaur Courser"], battlefield: [...lands("Forest", 3), "Chromatic Star"] }, {}],
        bothPlay(bot),
      ).seats[0].nonlands,
    ).toEqual(["Centaur Courser"]);
  });

  it("blocks before it sacrifices", () => {
    const end = solve(
      [{ battlefield: ["Su-Chi"] }, { battlefield: ["Forest", "Forest", "Sakura-Tribe Elder"] }],
      defence(bot, ["Su-Chi"]),
    );
    expect([end.seats[1].life, end.seats[1].battlefield.length]).toEqual([20, 3]);
  });

  it("kills the planeswalker", () => {
    expect(
      solve(
        [
          { battlefield: ["Owlbear"] },
          { battlefield: [{ name: "Garruk Wildspeaker", counters: { loyalty: 3 } }] },
        ],
        bothPlay(bot),
      ).seats[1].nonlands,
    ).toEqual([]);
  });

  it("does not chump-block at 20 life", () => {
    const own = { battlefield: ["Skittering Surveyor", "Borderland Ranger"] };
    const { seats } = solve([{ battlefield: ["Sun Titan"] }, own], defence(bot, ["Sun Titan"]));
    expect(seats[1].nonlands).toEqual(own.battlefield);
  });

  it("keeps a sweeper for more than one small creature", () => {
    const own = { hand: ["Pyroclasm"], battlefield: lands("Mountain", 5) };
    expect(solve([own, { battlefield: ["Skittering Surveyor"] }], turnOf(bot)).seats[0].hand).toEqual(
      own.hand,
    );
  });

  it("spends idle mana on a permanent that pays off later", () => {
    const own = { hand: ["Wayfarer's Bauble", "Damnation"], battlefield: lands("Swamp", 2) };
    expect(solve([own, {}], turnOf(bot)).seats[0].nonlands).toEqual(["Wayfarer's Bauble"]);
  });

  it("casts a creature when that leaves the mana for its instants", () => {
    const own = {
      hand: ["Scavenging Ooze", "Swords to Plowshares", "Ram Through", "Steel Hellkite", "Forest"],
      battlefield: ["Pilgrim's Eye", "Plains", "Plains", "Forest"],
    };
    const other = {
      hand: lands("Swamp", 5),
      battlefield: ["Loxodon Warhammer", "Swamp", "Swamp", "Mountain"],
    };
    expect(solve([own, other], turnOf(bot)).seats[0].nonlands).toContain("Scavenging Ooze");
  });

  it("crews a bigger Vehicle for an attack that is only just lethal, and so beats a removal spell", () => {
    const { winner } = solve(
      [
        { battlefield: ["Untethered Express", "Shriekmaw", "Sentinel of the Eternal Watch"] },
        { life: 6, hand: ["Magma Jet"], battlefield: lands("Mountain", 2) },
      ],
      bothPlay(bot),
    );
    expect(winner).toBe(0);
  });

  it("does not turn a small creature into a bigger one", () => {
    const own = { hand: ["Beast Within"], battlefield: lands("Forest", 3) };
    expect(solve([own, { battlefield: ["Stormfront Pegasus"] }], turnOf(bot)).seats[0].hand).toEqual(
      own.hand,
    );
  });
});

it.each(["greedy", "casual"])(
  "has %s aim Path to Exile at the other side, though it gives them a land",
  (bot) => {
    const own = { hand: ["Path to Exile"], battlefield: ["Plains", "Wall of Omens"] };
    const { seats } = solve([own, { battlefield: ["Serra Angel"] }], turnOf(bot));
    expect(seats.map(({ exile }) => exile)).toEqual([[], ["Serra Angel"]]);
  },
);

it("pays for a delve spell whose colour comes through a filter", () => {
  const own = {
    hand: ["Gurmag Angler"],
    battlefield: ["Plains", "Prophetic Prism"],
    graveyard: lands("Island", 7),
  };
  expect(solve([own, {}], turnOf("casual")).seats[0].nonlands).toContain("Gurmag Angler");
});
