import {
  type Act,
  ability,
  DECLINED,
  DIES,
  ENTERS,
  entersWith,
  flashback,
  loyalty,
  SPELL,
} from "./testing/acts.ts";
import {
  allowsNoRegeneration,
  type Check,
  cannotBlock,
  cycles,
  destroys,
  does,
  draws,
  echoes,
  enchants,
  entersTapped,
  entersWithCounters,
  landcycles,
  pumps,
  regenerates,
  scries,
  sweeps,
  testCards,
  unleashes,
  vanilla,
} from "./testing/checks.ts";
import {
  AXE,
  BOA,
  BOLT,
  CENTAUR,
  DREADMAW,
  FIRST,
  FOURTH,
  GARRUK,
  GOLEM,
  HOUND,
  KILL,
  LAND,
  RATS,
  RING,
  SECOND,
  SPIDER,
  STRIDER,
  TAPPED,
  THIRD,
  TOP,
  UNPAID,
  UNTAPPED,
} from "./testing/props.ts";
import { given, times } from "./testing/scene.ts";

const ZOMBIE = "2/2 black Zombie";
const DRAW_FOR_LIFE = does(ENTERS, { ...draws(1), life: [19, 20] });
const terrorises = (act: Act): Check => destroys(act, [CENTAUR], [RATS, STRIDER, AXE]);

testCards("black", {
  "Dead Weight": [enchants("1/1")],
  "Diregraf Ghoul": [entersTapped],
  Disfigure: [pumps(SPELL, "1/1")],
  "Fatal Push": [
    destroys(SPELL, [HOUND, GOLEM], [AXE]),
    (card) => {
      const start = given([AXE], [CENTAUR, SPIDER, "Serra Angel", RING]);
      start.cast(card, CENTAUR).has({ theirGraveyard: [] });
      start.cast("Into the Roil", RING).cast(card, CENTAUR).has({ theirGraveyard: [] });
      const revolt = start.cast("Into the Roil", AXE);
      revolt.cast(card, SPIDER).has({ theirGraveyard: [SPIDER] });
      revolt.cast(card, "Serra Angel").has({ theirGraveyard: [] });
      revolt.nextTurn().cast(card, SPIDER).has({ theirGraveyard: [] });
    },
  ],
  "Fume Spitter": [
    (card) =>
      ability("sacrifice")(given([], [CENTAUR]), card, CENTAUR).shows(CENTAUR, {
        stats: "2/2",
        counters: { "-1/-1": 1 },
      }),
  ],
  Gutterbones: [
    entersTapped,
    (card) => {
      const start = given({ graveyard: [card] }).refuses((s) => s.use(card, "1B"));
      start.they
        .cast(BOLT, "seat 1")
        .use(card, "1B")
        .has({ hand: [card] });
      start.they.cast(BOLT, "seat 0").refuses((s) => s.use(card, "1B"));
      start
        .nextTurn()
        .they.cast(BOLT, "seat 1")
        .refuses((s) => s.use(card, "1B"));
    },
  ],
  "Inquisition of Kozilek": [
    (card) =>
      given([], { hand: [BOLT, CENTAUR, SPIDER] })
        .answer(CENTAUR)
        .cast(card, "seat 1")
        .has({ theirGraveyard: [CENTAUR] }),
    (card) =>
      given([], { hand: [LAND, SPIDER] })
        .cast(card, "seat 1")
        .has({ theirGraveyard: [] }),
    (card) =>
      given({ hand: [AXE] })
        .cast(card, "seat 0")
        .has({ hand: [] }),
  ],
  Reanimate: [
    (card) => {
      const start = given({ graveyard: [CENTAUR, AXE] }, { graveyard: [DREADMAW] }).refuses((s) =>
        s.cast(card, AXE),
      );
      start.cast(card, CENTAUR).has({ mine: [CENTAUR], life: [17, 20] });
      start.cast(card, DREADMAW).has({ mine: [DREADMAW], life: [14, 20] });
    },
  ],
  "Supernatural Stamina": [
    pumps(SPELL, "5/3"),
    (card) => {
      const cast = given([], [CENTAUR]).cast(card, CENTAUR);
      const returned = cast
        .cast(KILL, CENTAUR)
        .has({ theirs: [CENTAUR] })
        .shows(CENTAUR, { stats: "3/3", tapped: true });
      returned.cast(KILL, CENTAUR).has({ theirs: [] });
      cast.nextTurn().cast(KILL, CENTAUR).has({ theirs: [] });
    },
  ],
  "Typhoid Rats": ["deathtouch"],
  "Chainer's Edict": [
    (card) => {
      for (const act of [SPELL, flashback("5BB")])
        act(given([HOUND], [AXE, CENTAUR, "Blastoderm"]).they.answer("Blastoderm"), card, "seat 1").has({
          theirs: [AXE, CENTAUR],
          mine: [HOUND],
        });
    },
  ],
  "Dark Confidant": [
    (card) =>
      given({ battlefield: [card], library: [SPIDER] })
        .nextTurn()
        .has({ hand: [] })
        .nextTurn()
        .has({ hand: [SPIDER, "Plains"], life: [16, 20] }),
  ],
  "Doom Blade": [destroys(SPELL, [CENTAUR, STRIDER], [RATS, "Baleful Strix", AXE])],
  "Doomed Dissenter": [does(DIES, { tokens: [ZOMBIE] })],
  "Dusk Legion Zealot": [DRAW_FOR_LIFE],
  "Go for the Throat": [destroys(SPELL, [CENTAUR, RATS], [STRIDER, RING])],
  "Kitesail Freebooter": [
    "flying",
    (card) => {
      const taken = given([], { hand: [AXE, RING, CENTAUR] })
        .answer(RING)
        .cast(card)
        .has({ theirExile: [RING] });
      taken.cast(KILL, card).has({ theirHand: [AXE, RING, CENTAUR] });
      given([], { hand: [LAND, CENTAUR] })
        .cast(card)
        .has({ theirExile: [] });
    },
  ],
  "Last Gasp": [
    (card) =>
      given([], [DREADMAW]).cast(card, DREADMAW).stats(DREADMAW, "3/3").nextTurn().stats(DREADMAW, "6/6"),
    destroys(SPELL, [CENTAUR], [AXE]),
  ],
  "Nezumi Cutthroat": ["fear", cannotBlock],
  "Night's Whisper": [does(SPELL, { ...draws(2), life: [18, 20] })],
  "Reassembling Skeleton": [
    (card) =>
      given({ graveyard: [card] })
        .nextTurn()
        .use(card, "1B")
        .has({ mine: [card] })
        .shows(card, TAPPED),
    (card) => given([card]).refuses((s) => s.use(card, "1B")),
  ],
  "Thrill-Kill Assassin": ["deathtouch", unleashes("1/2", "2/3")],
  "Vampire Interloper": ["flying", cannotBlock],
  "Bone Shredder": ["flying", echoes("2B"), terrorises(ENTERS)],
  "Crypt Rats": [
    (card) => {
      given([card, SPIDER], [HOUND, CENTAUR])
        .use(card, "BB", [], { x: 2 })
        .has({ life: [18, 18], mine: [SPIDER], theirs: [CENTAUR] })
        .shows(SPIDER, { damage: 2 });
    },
  ],
  "Deathbloom Thallid": [does(DIES, { tokens: ["1/1 green Saproling"] })],
  "Mind Rot": [
    (card) =>
      given([], { hand: [AXE, BOLT, LAND] })
        .they.answer([AXE, BOLT])
        .cast(card, "seat 1")
        .has({ theirHand: [LAND] }),
  ],
  Ophiomancer: [
    (card) => {
      const tokens = ["1/1 black Snake with deathtouch"];
      given([card], [BOA]).nextTurn().has({ tokens }).nextTurn().has({ tokens });
      given([card]).nextTurn().cast(KILL, "Snake").nextTurn().has({ tokens });
      given([card, BOA]).nextTurn().has({ tokens: [] });
    },
  ],
  "Phyrexian Rager": [DRAW_FOR_LIFE],
  Plaguecrafter: [
    (card) =>
      given([HOUND], { battlefield: [GARRUK, CENTAUR], hand: [AXE] })
        .answer(HOUND)
        .they.answer(GARRUK)
        .cast(card)
        .has({ mine: [card], theirs: [CENTAUR], theirHand: [AXE] }),
    (card) =>
      given({ hand: [BOLT] }, { battlefield: [RING], hand: [AXE] })
        .cast(card)
        .has({ mine: [], hand: [BOLT], theirGraveyard: [AXE] }),
  ],
  "Read the Bones": [
    (card) =>
      given({ library: TOP })
        .answer([FIRST, SECOND])
        .cast(card)
        .has({ hand: [THIRD, FOURTH], life: [18, 20] }),
  ],
  "Skymarch Bloodletter": ["flying", does(ENTERS, { life: [21, 19] })],
  "Stab Wound": [
    enchants("1/1"),
    (card) =>
      given([], [CENTAUR])
        .cast(card, CENTAUR)
        .nextTurn()
        .has({ life: [20, 18] })
        .nextTurn()
        .has({ life: [20, 18] }),
  ],
  "Wander in Death": [
    cycles("2"),
    (card) => {
      const start = given({ graveyard: [CENTAUR, SPIDER, HOUND, AXE] }, { graveyard: [RATS] });
      for (const hand of [[], [CENTAUR], [CENTAUR, SPIDER]]) start.cast(card, hand).has({ hand });
      for (const targets of [[AXE], [RATS], [CENTAUR, SPIDER, HOUND]])
        start.refuses((s) => s.cast(card, targets));
    },
  ],
  "Woe Strider": [
    (card) =>
      given()
        .cast(card)
        .has({ tokens: ["0/1 white Goat"] })
        .stats(card, "3/2"),
    scries(1, (s, card) =>
      s
        .with([card, CENTAUR])
        .use(card, "")
        .has({ mine: [card] }),
    ),
    (card) => given([card]).refuses((s) => s.use(card, "")),
    (card) => {
      const escaping = { with: "escape", mana: "3BB" };
      given({ graveyard: [card, ...times(4, AXE)] })
        .cast(card, [], escaping)
        .stats(card, "5/4")
        .has({ exile: times(4, AXE) });
      given({ graveyard: [card, ...times(3, AXE)] }).refuses((s) => s.cast(card, [], escaping));
    },
  ],
  "Bone Picker": [
    "flying",
    "deathtouch",
    does(ENTERS, { mine: ["Bone Picker"] }),
    (card) => given([], [CENTAUR]).they.cast(KILL, CENTAUR).cast(card, [], { mana: "B" }),
    (card) =>
      given([], [CENTAUR])
        .they.cast("Unsummon", CENTAUR)
        .refuses((s) => s.cast(card, [], { mana: "B" })),
  ],
  Damnation: [sweeps],
  "Falkenrath Noble": [
    "flying",
    (card) =>
      given([card], [CENTAUR])
        .answer("seat 1")
        .cast(KILL, CENTAUR)
        .has({ life: [21, 19] }),
    (card) =>
      given([card])
        .answer("seat 0")
        .cast(KILL, card)
        .has({ life: [20, 20] }),
    (card) =>
      given([card, HOUND], [CENTAUR])
        .answer(...times(3, "seat 1"))
        .cast("Damnation")
        .has({ life: [23, 17] }),
  ],
  Gravedigger: [
    (card) => ENTERS(given({ graveyard: [CENTAUR] }), card).has({ hand: [CENTAUR] }),
    (card) => DECLINED(given({ graveyard: [CENTAUR] }), card).has({ hand: [] }),
    (card) =>
      ENTERS(given({ graveyard: [AXE] }, { graveyard: [CENTAUR] }), card).has({ hand: [], theirHand: [] }),
  ],
  "Moan of the Unhallowed": [
    does(SPELL, { tokens: [ZOMBIE, ZOMBIE] }),
    does(flashback("5BB"), { tokens: [ZOMBIE, ZOMBIE] }),
  ],
  Nekrataal: ["first strike", terrorises(ENTERS), allowsNoRegeneration(ENTERS)],
  Zombify: [
    (card) => {
      const start = given({ graveyard: [CENTAUR, AXE] }, { graveyard: [SPIDER] });
      start.refuses((s) => s.cast(card, AXE)).refuses((s) => s.cast(card, SPIDER));
      start
        .cast(card, CENTAUR)
        .has({ mine: [CENTAUR], life: [20, 20] })
        .shows(CENTAUR, UNTAPPED);
    },
  ],
  "Ob Nixilis Reignited": [
    entersWithCounters("loyalty", 5),
    does(loyalty(1, +1), { ...draws(1), life: [19, 20] }),
    destroys(loyalty(2, -3), [RATS], [AXE]),
    (card) =>
      loyalty(3, -8)(given(), card, "seat 1")
        .cast("Mulldrifter")
        .has({ life: [20, 16] })
        .nextTurn()
        .has({ life: [20, 14] }),
    (card) => given().refuses((s) => loyalty(3, -8)(s, card, "seat 0")),
  ],
  "Sengir Vampire": [
    "flying",
    (card) => given([card], [SPIDER]).attack(card).block(SPIDER, card).endCombat().stats(card, "5/5"),
    (card) => {
      const bitten = given([card], [DREADMAW, HOUND]).cast("Rabid Bite", [card, DREADMAW]);
      bitten.cast(KILL, HOUND).stats(card, "4/4").cast(KILL, DREADMAW).stats(card, "5/5");
      bitten.nextTurn().cast(KILL, DREADMAW).stats(card, "4/4");
    },
  ],
  Shriekmaw: [
    "fear",
    terrorises(ENTERS),
    does(ENTERS, { mine: ["Shriekmaw"] }),
    (card) => entersWith("evoke", "1B")(given([], [CENTAUR]), card).has({ mine: [], theirs: [] }),
  ],
  "Vampire Sovereign": ["flying", does(ENTERS, { life: [23, 17] })],
  "Twisted Abomination": [regenerates("B"), landcycles("2", "Swamp", "Island")],
  "Gurmag Angler": [
    vanilla("5/5"),
    (card) =>
      given({ graveyard: times(6, AXE) })
        .cast(card, [], { mana: "B" })
        .has({ exile: times(6, AXE) }),
    (card) =>
      given({ graveyard: times(2, AXE) })
        .cast(card, [], { mana: "4B" })
        .has({ graveyard: [] }),
    (card) => given({ graveyard: times(7, AXE) }).refuses((s) => s.cast(card, [], UNPAID)),
  ],
});
