import { ability, ENTERS, SPELL } from "./testing/acts.ts";
import {
  allowsNoRegeneration,
  burns,
  type Check,
  destroys,
  divides,
  does,
  draws,
  enchants,
  pumps,
  testCards,
} from "./testing/checks.ts";
import { proves } from "./testing/keywords.ts";
import {
  AXE,
  BOLT,
  CENTAUR,
  DREADMAW,
  ELVES,
  FLYER,
  HELD,
  KILL,
  LAND,
  PINGER,
  RATS,
  RING,
  SPIDER,
  STRIDER,
} from "./testing/props.ts";
import { given, type Scene } from "./testing/scene.ts";

const persists =
  (stats: string): Check =>
  (card) => {
    const back = given([card])
      .answer("seat 1")
      .cast(KILL, card)
      .shows(card, { stats, counters: { "-1/-1": 1 } });
    back.cast(KILL, card).has({ mine: [] });
  };

/** Each of these ways to pay a hybrid cost works. */
const costs =
  (...ways: string[]): Check =>
  (card) => {
    for (const mana of ways)
      given()
        .answer("seat 1")
        .cast(card, [], { mana })
        .has({ mine: [card] });
  };

testCards("multicolour", {
  "Figure of Destiny": [
    costs("R", "W"),
    (card) => {
      const [warrior, avatar] = [{ ability: 2 }, { ability: 3 }];
      given([card]).use(card, "RRR", [], warrior).stats(card, "1/1");
      const spirit = given([card])
        .use(card, "W")
        .shows(card, { stats: "2/2", subtypes: ["Kithkin", "Spirit"] });
      spirit.use(card, "WWWWWW", [], avatar).stats(card, "2/2");
      const grown = spirit
        .use(card, "RRW", [], warrior)
        .stats(card, "4/4")
        .use(card, "RRRWWW", [], avatar)
        .nextTurn(2);
      grown.shows(card, { stats: "8/8", subtypes: ["Kithkin", "Spirit", "Warrior", "Avatar"] });
      proves(grown, card, "flying", "first strike");
      grown
        .use(card, "")
        .shows(card, { stats: "2/2", subtypes: ["Kithkin", "Spirit"], keywords: ["flying", "first strike"] });
    },
  ],
  "Judge's Familiar": [
    "flying",
    costs("W", "U"),
    (card) => {
      const bolt = given([card]).they.cast(BOLT, "seat 0", HELD).they.answer("yes");
      bolt.use(card, "", BOLT).has({ life: [20, 20], graveyard: [card] });
      bolt.they
        .with([LAND])
        .use(card, "", BOLT)
        .has({ life: [17, 20] });
      given([card])
        .nextTurn()
        .they.cast("Firebolt", "seat 0", HELD)
        .use(card, "", "Firebolt")
        .has({ life: [20, 20] });
      given([card])
        .nextTurn()
        .they.cast(AXE, [], HELD)
        .refuses((s) => s.use(card, "", AXE));
    },
  ],
  "Baleful Strix": ["flying", "deathtouch", does(ENTERS, draws(1))],
  "Frostburn Weird": [
    costs("UU", "UR", "RR"),
    (card) => ability("U")(given(), card).use(card, "R").stats(card, "3/2").nextTurn().stats(card, "1/4"),
  ],
  "Lightning Helix": [
    burns(SPELL, 3),
    (card) =>
      given()
        .cast(card, "seat 1")
        .has({ life: [23, 17] }),
  ],
  "Mourning Thrull": [
    "flying",
    costs("1W", "1B"),
    (card) =>
      given([{ name: card, counters: { "+1/+1": 1 } }])
        .attack(card)
        .endCombat()
        .has({ life: [22, 18] }),
    (card) =>
      given([card], [CENTAUR])
        .cast("Prey Upon", [card, CENTAUR])
        .has({ life: [21, 20], mine: [] }),
  ],
  "Safehold Elite": [costs("1G", "1W"), persists("1/1")],
  Terminate: [destroys(SPELL, [RATS, STRIDER], [AXE]), allowsNoRegeneration(SPELL)],
  "Armadillo Cloak": [
    enchants("5/5", "trample"),
    (card) =>
      given([CENTAUR], [ELVES])
        .cast(card, CENTAUR)
        .attack(CENTAUR)
        .block(ELVES, CENTAUR)
        .endCombat()
        .has({ life: [25, 16] }),
    (card) =>
      given([], [PINGER])
        .cast(card, PINGER)
        .they.use(PINGER, "", "seat 1")
        .has({ life: [21, 19] }),
  ],
  Electrolyze: [burns(SPELL, 2), divides(2), (card) => given().cast(card, "seat 1").has(draws(1))],
  Mortify: [destroys(SPELL, [CENTAUR, RING], [AXE, LAND])],
  Putrefy: [destroys(SPELL, [CENTAUR, AXE], [RING, LAND]), allowsNoRegeneration(SPELL)],
  Snakeform: [
    (card) => {
      const dragon = "Shivan Dragon";
      const snake = given([], [dragon]).cast(card, dragon, { mana: "2U" }).has(draws(1));
      snake.shows(dragon, { stats: "1/1", keywords: [], colours: ["green"], subtypes: ["Snake"] });
      snake
        .refuses((s) => s.they.use(dragon, "R"))
        .nextTurn()
        .shows(dragon, { stats: "5/5", keywords: ["flying"] });
    },
    pumps(SPELL, "1/1"),
  ],
  "Trygon Predator": [
    "flying",
    (card) => {
      const hit = (start: Scene, answer: string) =>
        start.with([card]).answer(answer).attack(card).endCombat();
      for (const name of [AXE, RING]) hit(given([], [name]), "yes").has({ theirs: [] });
      hit(given([], [AXE]), "no").has({ theirs: [AXE] });
      hit(given([AXE], [CENTAUR]), "yes").has({ mine: [AXE, card], theirs: [CENTAUR] });
      given([card], [SPIDER, AXE])
        .answer("yes")
        .attack(card)
        .block(SPIDER, card)
        .endCombat()
        .has({ theirGraveyard: [] });
    },
  ],
  "Bloodbraid Elf": [
    "haste",
    (card) => {
      const start = given({ library: [LAND, SPIDER, CENTAUR, AXE] });
      start
        .answer("yes")
        .cast(card)
        .has({ mine: [CENTAUR, card], top: [AXE], bottom: [LAND, SPIDER], exile: [] });
      start
        .answer("no")
        .cast(card)
        .has({ mine: [card], bottom: [LAND, SPIDER, CENTAUR] });
    },
  ],
  "Desecrator Hag": [
    costs("2BB", "2GG"),
    (card) =>
      given({ graveyard: [SPIDER, CENTAUR, "Cultivator's Caravan"] }, { graveyard: [DREADMAW] })
        .answer(SPIDER)
        .cast(card)
        .has({ hand: [CENTAUR] }),
    (card) => {
      for (const name of [CENTAUR, FLYER])
        given({ graveyard: [CENTAUR, FLYER] })
          .answer(name)
          .cast(card)
          .has({ hand: [name] });
    },
  ],
  "Murderous Redcap": [
    costs("2BB", "2RR"),
    burns(ENTERS, 2),
    persists("1/1"),
    (card) =>
      given([card])
        .answer("seat 1")
        .cast(KILL, card)
        .has({ life: [20, 19] }),
  ],
  Cloudblazer: ["flying", does(ENTERS, { ...draws(2), life: [22, 20] })],
  "Gravelgill Axeshark": [costs("4U", "4B"), persists("2/2")],
  "Scuzzback Marauders": ["trample", costs("4R", "4G"), persists("4/1")],
});
