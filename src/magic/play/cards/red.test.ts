import {
  type Act,
  ATTACKS,
  ability,
  DIES,
  ENTERS,
  entersWith,
  flashback,
  mode,
  SPELL,
} from "./testing/acts.ts";
import {
  borrows,
  burns,
  type Check,
  destroys,
  divides,
  does,
  draws,
  echoes,
  landcycles,
  prowess,
  pumps,
  scries,
  testCards,
  unleashes,
} from "./testing/checks.ts";
import {
  AXE,
  BOLT,
  CENTAUR,
  DREADMAW,
  ELVES,
  FLYER,
  GARRUK,
  HELD,
  HOUND,
  KILL,
  LAND,
  RING,
  SPIDER,
  STRIDER,
  TAPPED,
  THOPTER,
  TREASURE,
  UNPAID,
  UNTAPPED,
} from "./testing/props.ts";
import { given, times } from "./testing/scene.ts";

const GOBLIN = "1/1 red Goblin";

const growsOnAttack =
  (attacking: string, later: string): Check =>
  (card) =>
    given([card]).attack(card).endCombat().stats(card, attacking).nextTurn().stats(card, later);

const stopsBlock =
  (act: Act): Check =>
  (card) =>
    act(given([], [SPIDER, HOUND]), card, SPIDER)
      .refuses((s) => s.block(SPIDER, card))
      .block(HOUND, card);

testCards("red", {
  Blaze: [burns((s, card, target) => s.cast(card, target, { mana: "4R", x: 4 }), 4)],
  "Brute Force": [pumps(SPELL, "6/6")],
  "Burst Lightning": [
    burns(SPELL, 2),
    burns((s, card, target) => s.cast(card, target, { with: "kicker", mana: "4R" }), 4),
  ],
  Firebolt: [burns(SPELL, 2), burns(flashback("4R"), 2)],
  "Forked Bolt": [burns(SPELL, 2), divides(2)],
  "Goblin Guide": [
    "haste",
    (card) =>
      given([card], { library: [LAND] })
        .attack(card)
        .has({ theirHand: [LAND], hand: [] }),
    (card) =>
      given([card], { library: [AXE] })
        .attack(card)
        .has({ theirHand: [], theirTop: [AXE] }),
  ],
  "Grim Lavamancer": [
    burns(
      (s, card, target) =>
        ability("R, T")(s.with({ graveyard: [AXE, BOLT] }), card, target).has({ exile: [AXE, BOLT] }),
      2,
    ),
    (card) =>
      given({ battlefield: [card], graveyard: [AXE] }, { graveyard: [AXE] }).refuses((s) =>
        s.use(card, "R", "seat 1"),
      ),
  ],
  "Lightning Bolt": [burns(SPELL, 3)],
  "Mogg Fanatic": [burns(ability("sacrifice"), 1)],
  "Monastery Swiftspear": ["haste", prowess("1/2", "2/3")],
  Abrade: [
    (card) => mode(1)(given([], [DREADMAW]), card, DREADMAW).shows(DREADMAW, { damage: 3 }),
    destroys(mode(2), [AXE, "Su-Chi"], [RING]),
    (card) => given([], [CENTAUR]).refuses((s) => s.cast(card, "seat 1")),
  ],
  "Borderland Marauder": [growsOnAttack("3/2", "1/2")],
  "Dragon Fodder": [does(SPELL, { tokens: [GOBLIN, GOBLIN] })],
  "Earthshaker Khenra": [
    "haste",
    stopsBlock((s, card, target) => ENTERS(s, card, target).attack(card)),
    (card) =>
      ENTERS(given([], [CENTAUR]), card, CENTAUR)
        .attack(card)
        .block(CENTAUR, card),
    (card) => {
      const start = given({ graveyard: [card] }, [CENTAUR]);
      start.nextTurn().refuses((s) => s.use(card, "4RR"));
      const back = start
        .answer(CENTAUR)
        .use(card, "4RR")
        .has({ exile: [card], tokens: ["4/4 black Zombie Jackal Warrior with haste"] });
      back.attack(card).refuses((s) => s.block(CENTAUR, card));
    },
  ],
  "Gore-House Chainwalker": [unleashes("2/1", "3/2")],
  "Kari Zev, Skyship Raider": [
    "first strike",
    "menace",
    (card) => {
      const attacked = given([card])
        .attack(card)
        .has({ tokens: ["2/1 red legendary Monkey"] })
        .shows("Ragavan", TAPPED);
      attacked.endCombat().has({ life: [20, 17], tokens: [] });
    },
  ],
  "Lightning Strike": [burns(SPELL, 3)],
  "Magma Jet": [burns(SPELL, 2), scries(2, (s, card) => s.cast(card, "seat 1"))],
  "Mogg War Marshal": [echoes("1R"), does(ENTERS, { tokens: [GOBLIN] }), does(DIES, { tokens: [GOBLIN] })],
  "Plated Geopede": [
    "first strike",
    (card) => given([card]).play(LAND).stats(card, "3/3").nextTurn().they.play("Island").stats(card, "1/1"),
  ],
  Pyroclasm: [
    (card) =>
      given([HOUND], [FLYER, GARRUK])
        .cast(card)
        .has({ mine: [], life: [20, 20] })
        .shows(FLYER, { damage: 2 })
        .shows(GARRUK, { counters: { loyalty: 9 } }),
  ],
  "Sure Strike": [pumps(SPELL, "6/3", "first strike")],
  "Thrill of Possibility": [
    (card) =>
      given({ hand: [AXE] })
        .cast(card, [], HELD)
        .has({ graveyard: [AXE] })
        .resolve()
        .has(draws(2)),
    (card) => given().refuses((s) => s.cast(card)),
  ],
  "Torch Fiend": [destroys(ability("R, sacrifice"), [AXE], [RING, CENTAUR])],
  "Young Pyromancer": [
    (card) => {
      const quiet = given([card]).cast(AXE).cast(HOUND).they.cast(BOLT, "seat 0").has({ tokens: [] });
      quiet
        .cast(BOLT, "seat 1")
        .cast("Firebolt", "seat 1")
        .has({ tokens: times(2, "1/1 red Elemental") });
    },
  ],
  "Act of Treason": [borrows(SPELL), (card) => given([], [AXE]).refuses((s) => s.cast(card, AXE))],
  "Ahn-Crop Crasher": [
    "haste",
    stopsBlock(ATTACKS),
    (card) =>
      given([card])
        .answer("yes")
        .attack(card)
        .nextTurn(2)
        .shows(card, TAPPED)
        .nextTurn(2)
        .shows(card, UNTAPPED),
    (card) =>
      given([card], [ELVES]).answer("no").attack(card).block(ELVES, card).nextTurn(2).shows(card, UNTAPPED),
  ],
  "Arc Lightning": [burns(SPELL, 3), divides(3)],
  "Blood Ogre": [
    "first strike",
    (card) => given().cast(BOLT, "seat 1").cast(card).stats(card, "3/3"),
    (card) => given().cast(BOLT, "seat 0").cast("Pierce Strider").cast(card).stats(card, "2/2"),
  ],
  "Brazen Wolves": [growsOnAttack("4/3", "2/3")],
  "Cunning Sparkmage": ["haste", burns(ability("T"), 1)],
  "Fire Imp": [
    (card) => ENTERS(given([], [CENTAUR]), card, CENTAUR).shows(CENTAUR, { damage: 2 }),
    does(ENTERS, { mine: [] }),
  ],
  "Ghitu Slinger": [echoes("2R"), burns(ENTERS, 2)],
  "Light Up the Stage": [
    (card) => {
      const lit = given({ library: [LAND, AXE] })
        .cast(card)
        .has({ exile: [LAND, AXE] });
      lit
        .play(LAND)
        .cast(AXE, [], UNPAID)
        .has({ mine: [LAND, AXE] });
      lit
        .nextTurn(2)
        .play(LAND)
        .nextTurn(2)
        .refuses((s) => s.cast(AXE, [], UNPAID));
    },
    (card) => {
      const spectacle = { with: "spectacle", mana: "R" };
      given()
        .they.cast(BOLT, "seat 1")
        .cast(card, [], spectacle)
        .has({ exile: ["Plains", "Plains"] });
      given()
        .they.cast(BOLT, "seat 0")
        .refuses((s) => s.cast(card, [], spectacle));
    },
  ],
  "Pia Nalaar": [
    does(ENTERS, { tokens: [THOPTER] }),
    (card) =>
      given([card, STRIDER])
        .refuses((s) => s.use(card, "1R", card))
        .use(card, "1R", STRIDER)
        .stats(STRIDER, "4/3")
        .nextTurn()
        .stats(STRIDER, "3/3"),
    stopsBlock((s, card, target) =>
      ability("1", { ability: 2 })(s.with([AXE]), card, target)
        .has({ graveyard: [AXE] })
        .attack(card),
    ),
    (card) => given([card]).refuses((s) => s.use(card, "1", card, { ability: 2 })),
  ],
  "Spikeshot Goblin": [burns(ability("R, T"), 1), burns(ability("R, T", { counters: { "+1/+1": 2 } }), 3)],
  Staggershock: [
    burns(SPELL, 2),
    (card) => {
      const cast = given()
        .cast(card, "seat 1")
        .nextTurn()
        .has({ exile: [card], life: [20, 18] });
      cast
        .answer("yes", "seat 1")
        .nextTurn()
        .has({ life: [20, 16], graveyard: [card] });
      cast
        .answer("no")
        .nextTurn(3)
        .has({ life: [20, 18], exile: [card] });
    },
  ],
  "Beetleback Chief": [does(ENTERS, { tokens: [GOBLIN, GOBLIN] })],
  "Flametongue Kavu": [
    (card) => ENTERS(given([], [DREADMAW]), card, DREADMAW).shows(DREADMAW, { damage: 4 }),
    does(ENTERS, { mine: [] }),
  ],
  "Goblin Heelcutter": [
    stopsBlock(ATTACKS),
    (card) =>
      given()
        .cast(card)
        .refuses((s) => s.attack(card))
        .nextTurn()
        .has({ mine: [card] }),
    (card) =>
      entersWith("dash", "2R")(given(), card)
        .attack(card)
        .endCombat()
        .has({ mine: [card], life: [20, 17] })
        .nextTurn()
        .has({ hand: [card] }),
  ],
  "Outpost Siege": [
    (card) => {
      const khans = given({ battlefield: [HOUND], library: [LAND] })
        .answer(1)
        .cast(card);
      const exiled = khans
        .cast("Unsummon", HOUND)
        .nextTurn(2)
        .has({ exile: [LAND], life: [20, 20] });
      exiled.play(LAND).has({ exile: [] });
      exiled.nextTurn(2).refuses((s) => s.play(LAND));
    },
    burns(
      (s, card, target) =>
        s
          .with([HOUND])
          .answer(2, target ?? "")
          .cast(card)
          .cast("Unsummon", HOUND),
      1,
    ),
    (card) =>
      given([], [HOUND])
        .answer(2, "seat 1")
        .cast(card)
        .cast(KILL, HOUND)
        .nextTurn(2)
        .has({ exile: [], life: [20, 20] }),
  ],
  Skizzik: [
    "trample",
    "haste",
    (card) =>
      given()
        .cast(card)
        .endCombat()
        .has({ mine: [card] })
        .nextTurn()
        .has({ graveyard: [card] }),
    (card) =>
      entersWith("kicker", "3RR")(given(), card)
        .nextTurn(2)
        .has({ mine: [card] }),
  ],
  "Charging Monstrosaur": ["trample", "haste"],
  "Rapacious Dragon": [
    "flying",
    does(ENTERS, { tokens: [TREASURE, TREASURE] }),
    (card) => given().cast(card).cast("Baleful Strix", [], UNPAID).has({ tokens: [] }),
  ],
  "Siege-Gang Commander": [
    does(ENTERS, { tokens: times(3, GOBLIN) }),
    burns(
      (s, card, target) =>
        s
          .with([card, HOUND])
          .answer(HOUND)
          .use(card, "1R", target)
          .has({ graveyard: [card] }),
      2,
    ),
    (card) =>
      given()
        .cast(card)
        .answer("Goblin")
        .use(card, "1R", "seat 1")
        .has({ mine: [card, GOBLIN, GOBLIN] }),
  ],
  "Zealous Conscripts": [
    "haste",
    borrows(ENTERS),
    (card) => ENTERS(given([], [LAND]), card, LAND).has({ mine: [card, LAND] }),
  ],
  Oliphaunt: [
    "trample",
    (card) =>
      given([card, CENTAUR], [ELVES])
        .attack(card, CENTAUR)
        .stats(CENTAUR, "5/3")
        .block(ELVES, CENTAUR)
        .endCombat()
        .has({ life: [20, 10] }),
    (card) => given([card], [CENTAUR]).attack(card).stats(card, "6/4").stats(CENTAUR, "3/3"),
    landcycles("1", "Mountain", "Island"),
  ],
  "Shivan Dragon": [
    "flying",
    (card) => ability("R")(given(), card).use(card, "R").stats(card, "7/5").nextTurn().stats(card, "5/5"),
  ],
});
