import { ability, BOUNCED, DECLINED, DIES, ENTERS } from "./testing/acts.ts";
import {
  burns,
  type Check,
  destroys,
  does,
  draws,
  entersTapped,
  entersWithCounters,
  equips,
  exiles,
  fetches,
  makes,
  makesChosenColour,
  mayFetch,
  mustAttack,
  scries,
  sparesMine,
  taps,
  testCards,
} from "./testing/checks.ts";
import { type Keyword, proves } from "./testing/keywords.ts";
import {
  AXE,
  BOA,
  BOLT,
  CENTAUR,
  ELVES,
  FLYER,
  GARRUK,
  GOLEM,
  HOUND,
  KILL,
  LAND,
  ONE_DROPS,
  RATS,
  RING,
  STRIDER,
  TAPPED,
  UNPAID,
} from "./testing/props.ts";
import { given, type Scene, times } from "./testing/scene.ts";

const bearing = (card: string): Scene => given([CENTAUR, { name: card, attachedTo: CENTAUR }]);

/** It becomes a creature for the turn, when the first crew is tapped. The second has too little power. */
const crews =
  (stats: string, enough: string[], tooLittle: string[], ...keywords: Keyword[]): Check =>
  (card) => {
    given([card, ...tooLittle])
      .refuses((s) => s.use(card, ""))
      .refuses((s) => s.attack(card));
    const crewed = given([card, ...enough])
      .use(card, "")
      .stats(card, stats);
    for (const name of enough) crewed.shows(name, TAPPED);
    proves(crewed, card, ...keywords);
    crewed.attack(card).nextTurn().stats(card, undefined);
  };

/** On dying it leaves enough mana for the one spell, but not for the dearer or the coloured ones. */
const leavesMana =
  (enough: string, dearer: string): Check =>
  (card) => {
    const dead = DIES(given(), card);
    for (const spell of [dearer, HOUND, RATS]) dead.refuses((s) => s.cast(spell, [], UNPAID));
    dead.cast(enough, [], UNPAID);
  };

/** It turns one mana into one of any colour. */
const filters: Check = (card) => {
  for (const spell of Object.values(ONE_DROPS)) {
    given([card]).refuses((s) => s.cast(spell, [], UNPAID));
    given([card, LAND]).cast(spell, [], UNPAID).shows(LAND, TAPPED);
  }
};

testCards("colourless", {
  "Basilisk Collar": [equips("2", "3/3", "deathtouch", "lifelink")],
  Bonesplitter: [equips("1", "5/3")],
  "Chromatic Star": [
    filters,
    (card) =>
      given([card, LAND])
        .cast(HOUND, [], UNPAID)
        .has({ ...draws(1), graveyard: [card] }),
    (card) => given([card]).they.cast("Putrefy", card).has(draws(1)),
  ],
  Chronomaton: [(card) => ability("1, T")(given(), card).nextTurn().stats(card, "2/2")],
  "Cursed Scroll": [
    burns(
      (s, card, target) =>
        ability("3, T")(s.with({ hand: [AXE] }).answer(AXE), card, target).has({ hand: [AXE] }),
      2,
    ),
    (card) =>
      given([card])
        .use(card, "3", "seat 1")
        .has({ life: [20, 20] }),
    (card) =>
      given({ battlefield: [card], hand: [...times(30, AXE), BOLT] })
        .answer(BOLT)
        .use(card, "3", "seat 1")
        .has({ life: [20, 20] }),
  ],
  "Explosive Apparatus": [burns(ability("3, T, sacrifice"), 2)],
  "Flayer Husk": [does(ENTERS, { tokens: ["1/1 black Phyrexian Germ"] }), equips("2", "4/4")],
  Gingerbrute: [
    "haste",
    (card) =>
      ability("1")(given([], [CENTAUR, "Goblin Guide"]), card)
        .attack(card)
        .refuses((s) => s.block(CENTAUR, card))
        .block("Goblin Guide", card),
    does(ability("2, T, sacrifice", { ability: 2 }), { life: [23, 20] }),
  ],
  "Renegade Map": [entersTapped, fetches(ability("T, sacrifice"), "hand")],
  "Sparring Construct": [
    (card) => DIES(given([CENTAUR]), card).shows(CENTAUR, { counters: { "+1/+1": 1 } }),
    (card) => DIES(given([], [CENTAUR]), card).stats(CENTAUR, "3/3"),
  ],
  "Sylvok Lifestaff": [
    equips("1", "4/3"),
    (card) =>
      bearing(card)
        .with([HOUND])
        .cast(KILL, HOUND)
        .has({ life: [20, 20] })
        .cast(KILL, CENTAUR)
        .has({ life: [23, 20] }),
  ],
  "Traveler's Amulet": [fetches(ability("1, sacrifice"), "hand")],
  "Trusty Machete": [equips("2", "5/4")],
  "Wayfarer's Bauble": [fetches(ability("2, T, sacrifice"), "tapped")],
  Aeolipile: [burns(ability("1, T, sacrifice"), 2)],
  "Campus Guide": [mayFetch("top")],
  "Coldsteel Heart": [entersTapped, makesChosenColour],
  Epochrasite: [
    (card) =>
      given({ graveyard: [card] })
        .cast("Zombify", card)
        .stats(card, "4/4"),
    (card) => {
      const waiting = given()
        .cast(card)
        .stats(card, "1/1")
        .they.cast(KILL, card)
        .nextTurn(5)
        .has({ exile: [card] });
      proves(waiting.nextTurn().stats(card, "4/4"), card, "haste");
    },
  ],
  "Guardian Idol": [
    entersTapped,
    makes("C"),
    (card) => {
      given([card]).refuses((s) => s.use(card, ""));
      const golem = given([card, LAND, LAND])
        .use(card, "")
        .shows(card, { stats: "2/2", subtypes: ["Golem"] });
      golem
        .attack(card)
        .nextTurn()
        .has({ life: [20, 18] })
        .stats(card, undefined);
    },
  ],
  "Mask of Memory": [
    equips("1", "3/3"),
    (card) =>
      bearing(card)
        .answer("yes")
        .attack(CENTAUR)
        .endCombat()
        .has({ hand: ["Plains"], graveyard: ["Plains"] }),
    (card) =>
      bearing(card)
        .with({ hand: [AXE] })
        .answer("no")
        .attack(CENTAUR)
        .endCombat()
        .has({ hand: [AXE] }),
    (card) =>
      bearing(card)
        .they.with([ELVES])
        .answer("yes")
        .attack(CENTAUR)
        .block(ELVES, CENTAUR)
        .endCombat()
        .has({ hand: [] }),
  ],
  "Mazemind Tome": [
    scries(1, (s, card) => ability("T")(s, card).shows(card, { counters: { page: 1 } })),
    does(ability("2, T", { ability: 2, counters: { page: 2 } }), { ...draws(1), mine: ["Mazemind Tome"] }),
    (card) =>
      given([{ name: card, counters: { page: 3 } }])
        .use(card, "2", [], { ability: 2 })
        .has({ ...draws(1), exile: [card], life: [24, 20] }),
  ],
  "Mind Stone": [makes("C"), does(ability("1, T, sacrifice"), draws(1))],
  Mortarpod: [
    does(ENTERS, { tokens: ["0/1 black Phyrexian Germ"] }),
    equips("2", "3/4"),
    burns(
      (s, card, target) =>
        s
          .with([CENTAUR, { name: card, attachedTo: CENTAUR }])
          .use(CENTAUR, "", target)
          .has({ mine: [card] }),
      1,
    ),
  ],
  "Myr Sire": [does(DIES, { tokens: ["1/1 artifact Phyrexian Myr"] })],
  "Ornithopter of Paradise": ["flying", makes("WUBRG")],
  "Perilous Myr": [burns(DIES, 2)],
  "Prismatic Lens": [makes("C"), filters],
  "Prophetic Prism": [
    does(ENTERS, draws(1)),
    filters,
    (card) => given([card]).refuses((s) => s.cast(AXE, [], UNPAID)),
  ],
  "Runed Servitor": [does(DIES, { ...draws(1), theirHand: ["Plains"] })],
  "Sky Skiff": [crews("2/3", [RATS], ["Wall of Omens"], "flying")],
  "Vulshok Morningstar": [equips("2", "5/5")],
  "Alloy Myr": [makes("WUBRG")],
  "Bottle Gnomes": [does(ability("sacrifice"), { life: [23, 20] })],
  "Burnished Hart": [
    (card) => {
      const start = given({ library: ["Island", "Swamp", LAND] });
      const use = ability("3, sacrifice");
      use(start.answer(["Island", "Swamp"]), card)
        .has({ mine: ["Island", "Swamp"] })
        .shows("Island", TAPPED)
        .shows("Swamp", TAPPED);
      use(start.answer([LAND], ["Island"]), card).has({ mine: ["Island"] });
    },
  ],
  Cathodion: [leavesMana("Alloy Myr", STRIDER)],
  "Circuit Mender": [
    does(ENTERS, { life: [22, 20] }),
    does(DIES, draws(1)),
    does(BOUNCED, { hand: ["Circuit Mender", "Plains"] }),
  ],
  "Cultivator's Caravan": [makes("WUBRG"), crews("5/5", [RATS, HOUND], [HOUND])],
  "Filigree Familiar": [
    does(ENTERS, { life: [22, 20] }),
    does(DIES, draws(1)),
    does(BOUNCED, { hand: ["Filigree Familiar"] }),
  ],
  "Gargoyle Sentinel": [
    "defender",
    (card) => {
      const used = ability("3")(given(), card);
      proves(used, card, "flying");
      used.nextTurn().shows(card, { keywords: ["defender"] });
    },
  ],
  "Grafted Wargear": [
    equips("", "6/5"),
    (card) =>
      bearing(card)
        .with([HOUND])
        .use(card, "", HOUND)
        .has({ graveyard: [CENTAUR] }),
    (card) =>
      bearing(card)
        .they.cast("Putrefy", card)
        .has({ graveyard: [card, CENTAUR] }),
    (card) => bearing(card).use(card, "", CENTAUR).has({ graveyard: [] }),
  ],
  "Loxodon Warhammer": [equips("3", "6/3", "trample", "lifelink")],
  "Moonglove Extract": [burns(ability("sacrifice"), 2)],
  "Palladium Myr": [makes("CC")],
  "Pilgrim's Eye": ["flying", mayFetch("hand")],
  "Skittering Surveyor": [mayFetch("hand")],
  Skyscanner: ["flying", does(ENTERS, draws(1))],
  "Tumble Magnet": [
    entersWithCounters("charge", 3),
    taps(ability("T", { counters: { charge: 1 } }), [AXE, CENTAUR], [LAND]),
    (card) =>
      given([], [AXE])
        .cast(card)
        .use(card, "", AXE)
        .shows(card, { counters: { charge: 2 } }),
    (card) => given([card], [AXE]).refuses((s) => s.use(card, "", AXE)),
  ],
  "Hedron Archive": [makes("CC"), does(ability("2, T, sacrifice"), draws(2))],
  "Icy Manipulator": [taps(ability("1, T"), [AXE, CENTAUR, LAND], [RING, GARRUK])],
  Juggernaut: [
    mustAttack,
    (card) =>
      given([card], ["Wall of Omens", CENTAUR])
        .attack(card)
        .refuses((s) => s.block("Wall of Omens", card))
        .block(CENTAUR, card),
  ],
  "Nevinyrral's Disk": [
    entersTapped,
    (card) =>
      ability("1, T")(given([HOUND], [CENTAUR, AXE, RING, LAND, GARRUK]), card).has({
        mine: [],
        theirs: [LAND, GARRUK],
      }),
    (card) =>
      given([card], [BOA])
        .they.use(BOA, "G")
        .use(card, "1")
        .has({ theirs: [BOA] }),
  ],
  "Peace Strider": [does(ENTERS, { life: [23, 20] })],
  "Pierce Strider": [does(ENTERS, { life: [20, 17] })],
  "Serrated Arrows": [
    entersWithCounters("arrowhead", 3),
    (card) => {
      const shot = (arrowhead: number) =>
        ability("T", { counters: { arrowhead } })(given([], [CENTAUR]), card, CENTAUR);
      shot(2)
        .nextTurn(2)
        .shows(card, { counters: { arrowhead: 1 } })
        .shows(CENTAUR, { counters: { "-1/-1": 1 } });
      shot(1)
        .nextTurn()
        .has({ mine: [card] })
        .nextTurn()
        .has({ graveyard: [card] });
    },
  ],
  "Snare Thopter": ["flying", "haste"],
  "Solemn Simulacrum": [
    mayFetch("tapped"),
    does(DIES, draws(1)),
    (card) => given([card]).answer("no").cast(KILL, card).has({ hand: [] }),
  ],
  "Su-Chi": [leavesMana(STRIDER, "Precursor Golem")],
  "Untethered Express": [
    crews("4/4", [RATS], ["Wall of Omens"], "trample"),
    (card) =>
      given([card, RATS])
        .use(card, "")
        .attack(card)
        .nextTurn()
        .has({ life: [20, 15] })
        .shows(card, { counters: { "+1/+1": 1 } }),
  ],
  "Precursor Golem": [
    (card) => {
      const cast = given([HOUND], [GOLEM])
        .cast(card)
        .has({ tokens: times(2, "3/3 artifact Golem") });
      cast.they.cast(BOLT, "Golem").has({ mine: [HOUND], theirs: [] });
      cast.cast("Blossoming Defense", card).stats("Golem", "5/5").stats(GOLEM, "2/1");
      cast.cast("Forked Bolt", [GOLEM, "seat 1"]).shows(card, { damage: 0 });
      cast.cast("Dead Weight", GOLEM).stats(card, "3/3");
    },
  ],
  Duplicant: [
    exiles(ENTERS, [CENTAUR], [AXE]),
    (card) =>
      ENTERS(given([], [FLYER]), card, FLYER).shows(card, {
        stats: "3/3",
        subtypes: ["Illusion", "Shapeshifter"],
        keywords: [],
      }),
    (card) =>
      DECLINED(given([], [FLYER]), card, FLYER)
        .stats(card, "2/4")
        .has({ theirs: [FLYER] }),
    (card) =>
      ENTERS(given([], [HOUND]).they.cast("Raise the Alarm").answer("Soldier"), card, HOUND).has({
        theirs: times(2, "1/1 white Soldier"),
      }),
  ],
  "Steel Hellkite": [
    "flying",
    (card) => ability("2")(given(), card).stats(card, "6/5").nextTurn().stats(card, "5/5"),
    (card) => {
      const start = given([card, RATS], [AXE, HOUND, CENTAUR, LAND]);
      const [none, one] = [
        { ability: 2, x: 0 },
        { ability: 2, x: 1 },
      ];
      start.use(card, "1", [], one).has({ theirGraveyard: [] });
      const hit = start.attack(card).endCombat();
      hit.use(card, "1", [], one).has({ theirs: [CENTAUR, LAND], mine: [card, RATS] });
      hit
        .use(card, "", [], none)
        .has({ theirGraveyard: [] })
        .refuses((s) => s.use(card, "1", [], one));
    },
  ],
  Triskelion: [
    entersWithCounters("+1/+1", 3),
    burns(
      (s, card, target) => ability("", { counters: { "+1/+1": 1 } })(s, card, target).stats(card, "1/1"),
      1,
    ),
    (card) => given([card]).refuses((s) => s.use(card, "", "seat 1")),
  ],
  "Meteor Golem": [destroys(ENTERS, [CENTAUR, AXE, RING, GARRUK], [LAND]), sparesMine(ENTERS)],
  Pentavus: [
    entersWithCounters("+1/+1", 5),
    (card) => {
      const start = given([{ name: card, counters: { "+1/+1": 5 } }, STRIDER]).refuses((s) =>
        s.use(card, "1", [], { ability: 2 }),
      );
      const made = start
        .use(card, "1")
        .stats(card, "4/4")
        .has({ tokens: ["1/1 artifact Pentavite with flying"] });
      made.use(card, "1", [], { ability: 2 }).stats(card, "5/5").has({ tokens: [] });
    },
  ],
  "Ulamog's Crusher": [
    mustAttack,
    (card) =>
      given([card], [LAND, AXE, CENTAUR])
        .they.answer([LAND, CENTAUR])
        .attack(card)
        .has({ theirs: [AXE] }),
  ],
});
