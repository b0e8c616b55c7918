import {
  ATTACKS,
  ability,
  BOUNCED,
  DECLINED,
  DIES,
  ENTERS,
  entersWith,
  loyalty,
  mode,
  SPELL,
} from "./testing/acts.ts";
import {
  type Check,
  cycles,
  destroys,
  does,
  draws,
  enchantsOnlyCreatures,
  entersWithCounters,
  equips,
  exiles,
  freezes,
  prowess,
  scries,
  sparesMine,
  sweeps,
  taps,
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
  GOLEM,
  HOUND,
  KILL,
  LAND,
  PINGER,
  RING,
  SPIDER,
  STRIDER,
  TAPPED,
  UNPAID,
  UNTAPPED,
} from "./testing/props.ts";
import { given, times } from "./testing/scene.ts";

const SOLDIER = "1/1 white Soldier";
const SPIRIT = "1/1 white Spirit with flying";

const protects: Check = (card) => {
  const red = given([CENTAUR], ["Fire Imp"]).answer("red").cast(card, CENTAUR);
  red.refuses((s) => s.they.cast(BOLT, CENTAUR)).they.cast("Unsummon", CENTAUR);
  red.cast("Pyroclasm").shows(CENTAUR, { damage: 0 });
  red.attack(CENTAUR).refuses((s) => s.block("Fire Imp", CENTAUR));
  red.nextTurn().they.cast(BOLT, CENTAUR);
  given([], [CENTAUR]).refuses((s) => s.cast(card, CENTAUR));
};

/** What is exiled comes back when the enchantment goes. */
const givesBack: Check = (card) =>
  given([], [CENTAUR])
    .cast(card)
    .has({ theirs: [] })
    .they.cast("Mortify", card)
    .has({ theirs: [CENTAUR] });

const pacifies: Check = (card) => {
  const pacified = given([CENTAUR], [SPIDER]).cast(card, SPIDER);
  pacified.attack(CENTAUR).refuses((s) => s.block(SPIDER, CENTAUR));
  pacified.nextTurn().refuses((s) => s.attack(SPIDER));
};

testCards("white", {
  Condemn: [
    (card) => {
      const theirTurn = given([], [SPIDER, CENTAUR]).nextTurn().attack(SPIDER);
      theirTurn.refuses((s) => s.cast(card, CENTAUR));
      theirTurn.cast(card, SPIDER).has({ theirs: [CENTAUR], life: [20, 24], theirBottom: [SPIDER] });
    },
  ],
  "Doomed Traveler": [does(DIES, { tokens: [SPIRIT] }), does(BOUNCED, { hand: ["Doomed Traveler"] })],
  "Gideon's Lawkeeper": [taps(ability("W, T"), [CENTAUR], [AXE])],
  "Gods Willing": [protects, scries(1, (s, card) => s.with([CENTAUR]).cast(card, CENTAUR))],
  "Isamaru, Hound of Konda": [vanilla("2/2")],
  "Path to Exile": [
    exiles(SPELL, [CENTAUR], [AXE]),
    (card) => {
      const start = given([], { battlefield: [CENTAUR], library: ["Island"] });
      start.they
        .answer("yes", "Island")
        .cast(card, CENTAUR)
        .has({ theirs: ["Island"] })
        .shows("Island", TAPPED);
      start.they
        .answer("no")
        .cast(card, CENTAUR)
        .has({ theirs: [], theirTop: ["Island"] });
    },
  ],
  "Swords to Plowshares": [
    exiles(SPELL, [CENTAUR], [AXE]),
    (card) =>
      given([], [SPIDER])
        .cast(card, SPIDER)
        .has({ life: [20, 22] }),
  ],
  "Thraben Inspector": [
    does(ENTERS, { tokens: [CLUE] }),
    (card) =>
      given()
        .cast(card)
        .use("Clue", "2")
        .has({ tokens: [], hand: ["Plains"] }),
  ],
  "Adanto Vanguard": [
    (card) => given([card]).stats(card, "1/1").attack(card).stats(card, "3/1").endCombat().stats(card, "1/1"),
    (card) =>
      proves(
        given([card])
          .use(card, "")
          .has({ life: [16, 20] }),
        card,
        "indestructible",
      ),
    (card) => given({ life: 3, battlefield: [card] }).refuses((s) => s.use(card, "")),
  ],
  "Ancestral Blade": [does(ENTERS, { tokens: ["2/2 white Soldier"] }), equips("1", "4/4")],
  "Cathar Commando": ["flash", destroys(ability("1, sacrifice"), [AXE, RING], [CENTAUR, LAND])],
  "Feat of Resistance": [
    protects,
    (card) =>
      given([CENTAUR])
        .cast(card, CENTAUR)
        .nextTurn()
        .shows(CENTAUR, { counters: { "+1/+1": 1 } }),
  ],
  "Journey to Nowhere": [exiles(ENTERS, [CENTAUR], [AXE]), givesBack],
  "Kor Skyfisher": [
    "flying",
    (card) =>
      given([AXE], [CENTAUR])
        .answer(CENTAUR, AXE)
        .cast(card)
        .has({ hand: [AXE], theirs: [CENTAUR] }),
    (card) =>
      given([AXE])
        .answer(card)
        .cast(card)
        .has({ hand: [card] }),
  ],
  Pacifism: [pacifies, enchantsOnlyCreatures],
  "Raise the Alarm": [does(SPELL, { tokens: [SOLDIER, SOLDIER] })],
  "Seasoned Hallowblade": [
    (card) => {
      const used = given({ battlefield: [card], hand: [AXE] }).use(card, "");
      proves(used.has({ graveyard: [AXE] }).shows(card, TAPPED), card, "indestructible");
      used.refuses((s) => s.use(card, ""));
    },
  ],
  "Seeker of the Way": [prowess("2/2", "3/3"), (card) => proves(given([card]).cast(AXE), card, "lifelink")],
  "Selfless Spirit": [
    "flying",
    (card) => {
      const used = ability("sacrifice")(given([CENTAUR], [SPIDER]), card);
      used.cast("Wrath of God").has({ mine: [CENTAUR], theirs: [] });
      used.nextTurn().cast(KILL, CENTAUR).has({ mine: [] });
    },
  ],
  "Spirited Companion": [does(ENTERS, draws(1))],
  "Stormfront Pegasus": ["flying"],
  "Valorous Stance": [
    (card) => proves(mode(1)(given([CENTAUR]), card, CENTAUR), CENTAUR, "indestructible"),
    destroys(mode(2), [SPIDER, DREADMAW]),
    (card) => given([], [CENTAUR, SPIDER]).refuses((s) => mode(2)(s, card, CENTAUR)),
  ],
  "Wall of Omens": ["defender", does(ENTERS, draws(1))],
  Arrest: [
    pacifies,
    enchantsOnlyCreatures,
    (card) =>
      given([], [PINGER])
        .cast(card, PINGER)
        .refuses((s) => s.they.use(PINGER, "", "seat 0")),
    (card) =>
      given([ELVES])
        .cast(card, ELVES)
        .refuses((s) => s.cast("Sedge Scorpion", [], UNPAID)),
  ],
  "Attended Knight": ["first strike", does(ENTERS, { tokens: [SOLDIER] })],
  "Blade Splicer": [
    does(ENTERS, { tokens: ["3/3 artifact Phyrexian Golem with first strike"] }),
    (card) => proves(given([card, GOLEM]), GOLEM, "first strike"),
    (card) => given([card], [GOLEM]).shows(GOLEM, { keywords: [] }),
  ],
  "Inspiring Overseer": ["flying", does(ENTERS, { ...draws(1), life: [21, 20] })],
  "Kor Hookmaster": [freezes(ENTERS, CENTAUR), sparesMine(ENTERS), taps(ENTERS, [], [AXE])],
  "Kor Sanctifiers": [
    destroys(entersWith("kicker", "2WW"), [AXE, RING], [CENTAUR]),
    destroys(ENTERS, [], [AXE]),
  ],
  "Mentor of the Meek": [
    (card) => {
      const start = given([card, LAND]);
      start.answer("yes").cast(HOUND).has(draws(1)).shows(LAND, TAPPED);
      start.answer("no").cast(HOUND).has({ hand: [] });
      start.answer("yes").cast(CENTAUR).has({ hand: [] });
      start.answer("yes").they.cast("Raise the Alarm").has({ hand: [] });
      given([LAND]).answer("yes").cast(card).has({ hand: [] });
      given([card]).answer("yes").cast(HOUND).has({ hand: [] });
    },
  ],
  "Midnight Haunting": [does(SPELL, { tokens: [SPIRIT, SPIRIT] })],
  "Oblivion Ring": [
    exiles(ENTERS, [CENTAUR, AXE, GARRUK], [LAND]),
    does(ENTERS, { mine: [RING] }),
    givesBack,
  ],
  "Pegasus Courser": [
    "flying",
    (card) => {
      const start = given([card, CENTAUR], [HOUND]).answer(CENTAUR);
      start.attack(card, CENTAUR).refuses((s) => s.block(HOUND, CENTAUR));
      start.attack(card).shows(CENTAUR, { keywords: [] });
    },
  ],
  "Sandsteppe Outcast": [
    (card) => given().answer(1).cast(card).stats(card, "3/2").has({ tokens: [] }),
    (card) =>
      given()
        .answer(2)
        .cast(card)
        .stats(card, "2/1")
        .has({ tokens: [SPIRIT] }),
  ],
  "Thalia, Heretic Cathar": [
    "first strike",
    (card) => {
      const theirTurn = given([card]).nextTurn();
      theirTurn.they.cast(CENTAUR).shows(CENTAUR, TAPPED);
      theirTurn.they.play(LAND).shows(LAND, TAPPED);
      theirTurn.they.play("Island").shows("Island", UNTAPPED);
      theirTurn.they.cast(AXE).shows(AXE, UNTAPPED);
      given([card]).cast(CENTAUR).shows(CENTAUR, UNTAPPED).play(LAND).shows(LAND, UNTAPPED);
    },
  ],
  "Ajani Goldmane": [
    entersWithCounters("loyalty", 4),
    does(loyalty(1, +1), { life: [22, 20] }),
    (card) => {
      const used = loyalty(2, -1)(given([CENTAUR], [SPIDER]), card).stats(SPIDER, "2/4");
      proves(used, CENTAUR, "vigilance");
      used.nextTurn().shows(CENTAUR, { stats: "4/4", keywords: [] });
    },
    (card) =>
      loyalty(3, -6)(given(), card)
        .has({ tokens: ["20/20 white Avatar"] })
        .cast(BOLT, "seat 0")
        .stats("Avatar", "17/17"),
  ],
  "Cast Out": [
    "flash",
    exiles(ENTERS, [CENTAUR, AXE, GARRUK], [LAND]),
    sparesMine(ENTERS),
    givesBack,
    cycles("W"),
  ],
  "Faith's Fetters": [
    pacifies,
    (card) => {
      const fettered = given(["Mind Stone"], [GARRUK])
        .cast(card, "Mind Stone")
        .has({ life: [24, 20] });
      fettered.with([LAND]).refuses((s) => s.use("Mind Stone", ""));
      given([], ["Mountain"]).cast(card, "Mountain").they.cast(BOLT, "seat 0", UNPAID);
    },
  ],
  "Felidar Savior": [
    "lifelink",
    (card) => {
      const start = given([CENTAUR, SPIDER, HOUND]);
      start
        .answer([CENTAUR, SPIDER])
        .cast(card)
        .stats(CENTAUR, "4/4")
        .stats(SPIDER, "3/5")
        .stats(HOUND, "2/2");
      start.answer([HOUND]).cast(card).stats(HOUND, "3/3").stats(CENTAUR, "3/3");
      given([], [CENTAUR]).answer([card], [CENTAUR]).cast(card).stats(card, "2/3").stats(CENTAUR, "3/3");
    },
  ],
  "Gallant Cavalry": ["vigilance", does(ENTERS, { tokens: ["2/2 white Knight with vigilance"] })],
  "Master Splicer": [
    does(ENTERS, { tokens: ["4/4 artifact Phyrexian Golem"] }),
    (card) =>
      given([card, GOLEM], ["Chronomaton"])
        .stats(GOLEM, "3/2")
        .stats("Chronomaton", "1/1")
        .stats(card, "1/1"),
  ],
  "Restoration Angel": [
    "flash",
    "flying",
    (card) => {
      const start = given([{ name: STRIDER, tapped: true }]);
      start
        .answer("yes")
        .cast(card)
        .shows(STRIDER, UNTAPPED)
        .has({ life: [23, 20] });
      start.answer("no").cast(card).shows(STRIDER, TAPPED);
      given(["Inspiring Overseer"], [STRIDER])
        .answer("yes")
        .cast(card)
        .has({ life: [20, 20] });
      given([], [CENTAUR])
        .cast("Act of Treason", CENTAUR)
        .answer("yes")
        .cast(card)
        .nextTurn()
        .has({ theirs: [] });
    },
  ],
  "Wrath of God": [sweeps],
  "Cloudgoat Ranger": [
    (card) => {
      const cast = given()
        .cast(card)
        .has({ tokens: times(3, "1/1 white Kithkin Soldier") });
      const used = cast.nextTurn(2).use(card, "").stats(card, "5/3").shows("Kithkin Soldier", TAPPED);
      proves(used, card, "flying");
      used
        .refuses((s) => s.use(card, ""))
        .nextTurn()
        .stats(card, "3/3");
      given([card, CENTAUR, SPIDER, HOUND]).refuses((s) => s.use(card, ""));
    },
  ],
  "Serra Angel": ["flying", "vigilance"],
  "Sentinel of the Eternal Watch": [
    "vigilance",
    (card) => {
      const theirTurn = given([card], [CENTAUR]).nextTurn().shows(CENTAUR, UNTAPPED);
      theirTurn.endCombat().shows(CENTAUR, TAPPED).shows(card, UNTAPPED);
      given([card], [CENTAUR]).endCombat().shows(CENTAUR, UNTAPPED);
    },
  ],
  "Sun Titan": [
    "vigilance",
    (card) => {
      for (const act of [ENTERS, ATTACKS]) {
        for (const name of [CENTAUR, LAND, AXE])
          act(given({ graveyard: [name] }), card, name).has({ mine: [card, name] });
        act(given({ graveyard: [SPIDER, BOLT] }, { graveyard: [CENTAUR] }), card).has({ mine: [card] });
      }
      DECLINED(given({ graveyard: [CENTAUR] }), card).has({ mine: [card] });
    },
  ],
  "Triplicate Spirits": [
    does(SPELL, { tokens: times(3, SPIRIT) }),
    (card) => {
      const lands = times(4, "Forest");
      given([...lands, HOUND, "Serra Angel"])
        .cast(card, [], UNPAID)
        .shows(HOUND, TAPPED);
      given([...lands, HOUND, CENTAUR]).refuses((s) => s.cast(card, [], UNPAID));
      given([...times(5, "Plains"), CENTAUR])
        .cast(card, [], UNPAID)
        .shows(CENTAUR, TAPPED);
    },
  ],
});
