import {
  ability,
  BOUNCED,
  DECLINED,
  DIES,
  ENTERS,
  entersWith,
  flashback,
  loyalty,
  mode,
  SPELL,
} from "./testing/acts.ts";
import {
  type Check,
  destroys,
  does,
  draws,
  enchants,
  entersWithCounters,
  fetches,
  makes,
  mayFetch,
  pumps,
  regenerates,
  sparesMine,
  testCards,
  vanilla,
} from "./testing/checks.ts";
import { proves } from "./testing/keywords.ts";
import {
  AXE,
  BOLT,
  CENTAUR,
  CLUE,
  DREADMAW,
  ELVES,
  GARRUK,
  HELD,
  HOUND,
  KILL,
  LAND,
  RATS,
  RING,
  SPIDER,
  TAPPED,
  TREASURE,
  UNTAPPED,
} from "./testing/props.ts";
import { given } from "./testing/scene.ts";

const BEAST = "3/3 green Beast";
const ELEPHANT = "3/3 green Elephant";
const WURM = "6/6 green Wurm";

/** Our 2/4 against their 3/3: the damage that each is left with, and our creature's stats. */
const strikes =
  (dealt: number, taken: number, stats = "2/4"): Check =>
  (card) => {
    const start = given([SPIDER, HOUND], [CENTAUR, "Wall of Omens"]).answer(2);
    start.cast(card, [SPIDER, "Wall of Omens"]).shows("Wall of Omens", { damage: dealt });
    start.cast(card, [SPIDER, CENTAUR]).shows(SPIDER, { damage: taken, stats });
    start
      .refuses((s) => s.cast(card, [SPIDER, HOUND]))
      .refuses((s) => s.cast(card, [CENTAUR, "Wall of Omens"]));
  };

testCards("green", {
  "Adventurous Impulse": [
    (card) => {
      const start = given({ library: [BOLT, LAND, CENTAUR, SPIDER] });
      start
        .answer(CENTAUR)
        .cast(card)
        .has({ hand: [CENTAUR], top: [SPIDER], bottom: [BOLT, LAND] });
      start
        .answer(BOLT, LAND)
        .cast(card)
        .has({ hand: [LAND] });
      start
        .answer("no")
        .cast(card)
        .has({ hand: [], top: [SPIDER] });
    },
  ],
  "Birds of Paradise": ["flying", makes("WUBRG")],
  "Blossoming Defense": [
    pumps(SPELL, "5/5", "hexproof"),
    (card) => given([], [CENTAUR]).refuses((s) => s.cast(card, CENTAUR)),
  ],
  Bushwhack: [fetches(mode(1), "hand"), strikes(2, 3)],
  "Experiment One": [
    (card) =>
      given([card]).cast(ELVES).stats(card, "1/1").cast(CENTAUR).cast("Wall of Omens").stats(card, "3/3"),
    (card) =>
      ability("", { counters: { "+1/+1": 3 } })(given(), card)
        .stats(card, "2/2")
        .refuses((s) => s.use(card, ""))
        .cast("Doom Blade", card)
        .shows(card, TAPPED),
  ],
  "Giant Growth": [pumps(SPELL, "6/6")],
  "Llanowar Elves": [makes("G")],
  "Prey Upon": [strikes(2, 3)],
  Rancor: [
    enchants("5/3", "trample"),
    (card) =>
      given([CENTAUR])
        .cast(card, CENTAUR)
        .they.cast(KILL, CENTAUR)
        .has({ hand: [card] }),
    (card) => given([CENTAUR]).cast(card, CENTAUR, HELD).they.cast(KILL, CENTAUR).has({ hand: [] }),
  ],
  "Sedge Scorpion": ["deathtouch"],
  "Ambush Viper": ["flash", "deathtouch"],
  "Epic Confrontation": [
    strikes(3, 3, "3/6"),
    (card) => given([SPIDER], [ELVES]).cast(card, [SPIDER, ELVES]).nextTurn().stats(SPIDER, "2/4"),
  ],
  "Kavu Titan": [
    (card) => given().cast(card).shows(card, { stats: "2/2", keywords: [] }),
    (card) =>
      proves(
        entersWith("kicker", "3GG")(given(), card)
          .nextTurn(2)
          .shows(card, { counters: { "+1/+1": 3 } }),
        card,
        "trample",
      ),
  ],
  "Merfolk Branchwalker": [
    (card) =>
      given({ library: [LAND] })
        .cast(card)
        .stats(card, "2/1")
        .has({ hand: [LAND] }),
    (card) =>
      given({ library: [AXE] })
        .answer("yes")
        .cast(card)
        .stats(card, "3/2")
        .has({ graveyard: [AXE] }),
    (card) =>
      given({ library: [AXE] })
        .answer("no")
        .cast(card)
        .stats(card, "3/2")
        .has({ top: [AXE] }),
  ],
  "Paradise Druid": [
    "hexproof",
    makes("WUBRG"),
    (card) => given([card]).attack(card).they.cast(BOLT, card).has({ mine: [] }),
  ],
  "Rabid Bite": [strikes(2, 0)],
  "Ram Through": [
    strikes(2, 0),
    (card) =>
      given([DREADMAW], [HOUND])
        .cast(card, [DREADMAW, HOUND])
        .has({ theirs: [], life: [20, 16] }),
    (card) =>
      given([CENTAUR], [HOUND])
        .cast(card, [CENTAUR, HOUND])
        .has({ theirs: [], life: [20, 20] }),
  ],
  "Rampant Growth": [fetches(SPELL, "tapped")],
  Regrowth: [
    (card) =>
      given({ graveyard: [LAND] }, { graveyard: [AXE] })
        .refuses((s) => s.cast(card, AXE))
        .cast(card, LAND)
        .has({ hand: [LAND] }),
  ],
  "River Boa": ["islandwalk", regenerates("G")],
  "Sakura-Tribe Elder": [fetches(ability("sacrifice"), "tapped")],
  "Scavenging Ooze": [
    (card) => {
      const start = given({ graveyard: [AXE] }, { graveyard: [CENTAUR] });
      ability("G")(start, card, CENTAUR)
        .stats(card, "3/3")
        .has({ theirExile: [CENTAUR], life: [21, 20] });
      ability("G")(start, card, AXE)
        .stats(card, "2/2")
        .has({ exile: [AXE], life: [20, 20] });
    },
  ],
  "Wall of Blossoms": ["defender", does(ENTERS, draws(1))],
  "Wild Mongrel": [
    (card) => {
      const black = given({ battlefield: [card], hand: [AXE] })
        .answer("black")
        .use(card, "")
        .has({ graveyard: [AXE] });
      black.shows(card, { stats: "3/3", colours: ["black"] }).refuses((s) => s.they.cast("Doom Blade", card));
      black
        .refuses((s) => s.use(card, ""))
        .nextTurn()
        .shows(card, { stats: "2/2", colours: ["green"] });
    },
  ],
  "Beast Within": [
    destroys(SPELL, [CENTAUR, LAND, GARRUK, RING]),
    (card) =>
      given([], [AXE])
        .cast(card, AXE)
        .has({ theirs: [BEAST] }),
  ],
  "Borderland Ranger": [mayFetch("hand")],
  "Call of the Herd": [does(SPELL, { tokens: [ELEPHANT] }), does(flashback("3G"), { tokens: [ELEPHANT] })],
  "Centaur Courser": [vanilla("3/3")],
  Cultivate: [
    (card) => {
      const start = given({ library: ["Island", "Swamp", LAND] });
      start
        .answer(["Island", "Swamp"], "Swamp")
        .cast(card)
        .has({ mine: ["Swamp"], hand: ["Island"] })
        .shows("Swamp", TAPPED);
    },
  ],
  "Elephant Guide": [
    enchants("6/6"),
    (card) =>
      given([], [CENTAUR])
        .cast(card, CENTAUR)
        .cast(KILL, CENTAUR)
        .has({ mine: [ELEPHANT], theirs: [] }),
    (card) => given([CENTAUR]).cast(card, CENTAUR).they.cast("Unsummon", CENTAUR).has({ mine: [] }),
  ],
  "Jewel Thief": ["vigilance", "trample", does(ENTERS, { tokens: [TREASURE] })],
  "Llanowar Visionary": [does(ENTERS, draws(1)), makes("G")],
  "Phantom Tiger": [
    (card) =>
      given()
        .cast(card)
        .stats(card, "3/2")
        .cast(BOLT, card)
        .shows(card, { stats: "2/1", damage: 0 })
        .cast(BOLT, card)
        .has({ mine: [] }),
    (card) =>
      given([{ name: card, counters: { "+1/+1": 2 } }], [RATS, SPIDER])
        .attack(card)
        .block([RATS, SPIDER], card)
        .endCombat()
        .stats(card, "2/1"),
  ],
  "Reclamation Sage": [destroys(ENTERS, [AXE, RING], [CENTAUR]), destroys(DECLINED, [], [AXE])],
  "Tireless Tracker": [
    (card) =>
      given([card])
        .play(LAND)
        .has({ tokens: [CLUE] })
        .use("Clue", "1")
        .stats(card, "4/3")
        .has(draws(1)),
    (card) =>
      given([card, "Bottle Gnomes"])
        .use("Bottle Gnomes", "")
        .stats(card, "3/2")
        .nextTurn()
        .they.play(LAND)
        .has({ tokens: [] }),
  ],
  Blastoderm: [
    "shroud",
    entersWithCounters("fade", 3),
    (card) =>
      given()
        .cast(card)
        .nextTurn(7)
        .has({ mine: [card] })
        .nextTurn()
        .has({ graveyard: [card] }),
  ],
  "Briarpack Alpha": ["flash", pumps(ENTERS, "5/5")],
  "Garruk Wildspeaker": [
    entersWithCounters("loyalty", 3),
    (card) => {
      const start = given([{ name: LAND, tapped: true }, AXE], [{ name: "Island", tapped: true }]);
      loyalty(1, +1)(start, card, [LAND, "Island"]).shows(LAND, UNTAPPED).shows("Island", UNTAPPED);
      for (const targets of [[LAND], [LAND, AXE]]) start.refuses((s) => loyalty(1, +1)(s, card, targets));
    },
    does(loyalty(2, -1), { tokens: [BEAST] }),
    pumps((s, card) => loyalty(3, -4)(s.they.with([SPIDER]), card).stats(SPIDER, "2/4"), "6/6", "trample"),
  ],
  "Giant Spider": ["reach"],
  "Hunt the Weak": [
    strikes(3, 3, "3/5"),
    (card) => given([SPIDER], [ELVES]).cast(card, [SPIDER, ELVES]).nextTurn().stats(SPIDER, "3/5"),
  ],
  "Wickerbough Elder": [
    entersWithCounters("-1/-1", 1),
    destroys(ability("G", { counters: { "-1/-1": 1 } }), [AXE, RING], [CENTAUR]),
    (card) =>
      given([], [AXE, RING])
        .cast(card)
        .use(card, "G", AXE)
        .stats(card, "4/4")
        .refuses((s) => s.use(card, "G", RING)),
  ],
  Owlbear: ["trample", does(ENTERS, draws(1))],
  "Sentinel Spider": ["vigilance", "reach"],
  Thragtusk: [
    does(ENTERS, { life: [25, 20] }),
    does(DIES, { tokens: [BEAST] }),
    does(BOUNCED, { tokens: [BEAST], hand: ["Thragtusk"] }),
  ],
  "Affectionate Indrik": [
    (card) =>
      ENTERS(given([], [CENTAUR]), card)
        .has({ theirs: [] })
        .shows(card, { damage: 3 }),
    destroys(DECLINED, [], [CENTAUR]),
    sparesMine(ENTERS),
  ],
  "Colossal Dreadmaw": ["trample"],
  "Krosan Tusker": [
    vanilla("6/5"),
    (card) => {
      const start = given({ hand: [card], library: ["Island"] });
      start
        .answer("yes", "Island")
        .use(card, "2G")
        .has({ hand: ["Island", "Plains"], graveyard: [card] });
      start
        .answer("no")
        .use(card, "2G")
        .has({ hand: ["Island"] });
    },
  ],
  "Roar of the Wurm": [does(SPELL, { tokens: [WURM] }), does(flashback("3G"), { tokens: [WURM] })],
});
