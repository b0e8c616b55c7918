import { expect } from "vitest";
import { ATTACKS, ability, ENTERS, entersWith, SPELL } from "./testing/acts.ts";
import {
  allowsNoRegeneration,
  borrows,
  bounces,
  burns,
  type Check,
  cycles,
  destroys,
  does,
  draws,
  enchantsOnlyCreatures,
  freezes,
  scries,
  sparesMine,
  taps,
  testCards,
} from "./testing/checks.ts";
import { proves } from "./testing/keywords.ts";
import {
  AXE,
  BOLT,
  CENTAUR,
  ELVES,
  FIFTH,
  FIRST,
  FLYER,
  FOURTH,
  GARRUK,
  GOLEM,
  HELD,
  HOUND,
  KILL,
  LAND,
  PINGER,
  RATS,
  SECOND,
  SPIDER,
  STRIDER,
  TAPPED,
  THIRD,
  THOPTER,
  TOP,
  UNTAPPED,
} from "./testing/props.ts";
import { given, type Scene, times } from "./testing/scene.ts";

/** The opponent casts a creature on their turn, and it waits on the stack. */
const theirCreature = (): Scene => given().nextTurn().they.cast(CENTAUR, [], HELD);
const theirBolt = (): Scene => given().they.cast(BOLT, "seat 0", HELD);

const countersCreatures =
  (hand: string[]): Check =>
  (card) => {
    theirCreature()
      .cast(card, CENTAUR)
      .has({ theirs: [], theirGraveyard: [CENTAUR], hand });
    theirBolt().refuses((s) => s.cast(card, BOLT));
  };

testCards("blue", {
  "Bubble Snare": [
    enchantsOnlyCreatures,
    (card) => {
      const start = given([], [CENTAUR]);
      start
        .cast(card, CENTAUR)
        .shows(CENTAUR, UNTAPPED)
        .nextTurn()
        .attack(CENTAUR)
        .nextTurn(2)
        .shows(CENTAUR, TAPPED);
      start
        .cast(card, CENTAUR, { with: "kicker", mana: "2UU" })
        .shows(CENTAUR, TAPPED)
        .nextTurn(3)
        .shows(CENTAUR, TAPPED);
    },
  ],
  "Cloudfin Raptor": [
    "flying",
    (card) =>
      given([card])
        .cast(ELVES)
        .stats(card, "1/2")
        .cast(RATS)
        .stats(card, "1/2")
        .cast("Wall of Omens")
        .stats(card, "2/3"),
    (card) => given([card]).they.cast("Raise the Alarm").stats(card, "0/1"),
  ],
  "Faerie Seer": ["flying", scries(2, ENTERS)],
  Ponder: [
    (card) => {
      const start = given({ library: TOP }).answer([THIRD, FIRST, SECOND]);
      start
        .answer("no")
        .cast(card)
        .has({ hand: [THIRD], top: [FIRST, SECOND, FOURTH] });
      expect(start.answer("yes").cast(card).result.seats[0].library.slice(0, 3)).not.toEqual([
        FIRST,
        SECOND,
        FOURTH,
      ]);
    },
  ],
  Pongify: [
    destroys(SPELL, [CENTAUR], [AXE]),
    allowsNoRegeneration(SPELL),
    (card) =>
      given([], [CENTAUR])
        .cast(card, CENTAUR)
        .has({ theirs: ["3/3 green Ape"] }),
  ],
  Preordain: [
    (card) =>
      given({ library: TOP })
        .answer([FIRST, SECOND])
        .cast(card)
        .has({ hand: [THIRD], top: [FOURTH] }),
    (card) =>
      given({ library: TOP })
        .answer([FIRST])
        .cast(card)
        .has({ hand: [SECOND], bottom: [FIRST] }),
  ],
  "Spectral Sailor": ["flash", "flying", does(ability("3U"), draws(1))],
  Unsummon: [bounces(SPELL, [CENTAUR], [AXE])],
  "Brineborn Cutthroat": [
    "flash",
    (card) =>
      given([card])
        .cast(AXE)
        .nextTurn()
        .they.cast(HOUND)
        .stats(card, "2/1")
        .cast(BOLT, "seat 1")
        .shows(card, { counters: { "+1/+1": 1 } }),
  ],
  "Essence Scatter": [countersCreatures([])],
  Impulse: [
    (card) =>
      given({ library: TOP })
        .answer(FOURTH)
        .cast(card)
        .has({ hand: [FOURTH], top: [FIFTH], bottom: [FIRST, SECOND, THIRD] }),
  ],
  "Into the Roil": [
    bounces(SPELL, [CENTAUR, AXE, GARRUK], [LAND]),
    (card) => given([], [AXE]).cast(card, AXE).has({ hand: [] }),
    (card) =>
      given([], [AXE])
        .cast(card, AXE, { with: "kicker", mana: "2UU" })
        .has({ ...draws(1), theirHand: [AXE] }),
  ],
  "Kasmina's Transmutation": [
    enchantsOnlyCreatures,
    (card) => {
      const dragon = "Shivan Dragon";
      const changed = given([], [{ name: dragon, counters: { "+1/+1": 1 } }]).cast(card, dragon);
      changed.shows(dragon, { stats: "2/2", keywords: [] }).refuses((s) => s.they.use(dragon, "R"));
    },
  ],
  "Looter il-Kor": [
    "shadow",
    (card) =>
      given({ battlefield: [card], hand: [AXE] })
        .answer(AXE)
        .attack(card)
        .endCombat()
        .has({ hand: ["Plains"], graveyard: [AXE] }),
    (card) =>
      given([card], [CENTAUR])
        .cast("Rabid Bite", [card, CENTAUR])
        .has({ graveyard: ["Rabid Bite"] }),
    (card) =>
      given([card], [ELVES])
        .cast("Rancor", card)
        .cast("Ram Through", [card, ELVES])
        .has({ graveyard: ["Ram Through", "Plains"] }),
  ],
  "Mana Leak": [
    (card) => {
      const withLands = (lands: number, answer: string) =>
        theirBolt().they.with(times(lands, LAND)).they.answer(answer).cast(card, BOLT);
      withLands(3, "yes").has({ life: [17, 20] });
      withLands(3, "no").has({ life: [20, 20], theirGraveyard: [BOLT] });
      withLands(2, "yes").has({ life: [20, 20] });
      theirCreature().cast(card, CENTAUR).has({ theirs: [] });
    },
  ],
  "Merfolk Looter": [
    (card) =>
      ability("T")(given({ hand: [AXE] }).answer(AXE), card).has({ hand: ["Plains"], graveyard: [AXE] }),
  ],
  Narcolepsy: [
    enchantsOnlyCreatures,
    (card) =>
      given([], [CENTAUR]).cast(card, CENTAUR).shows(CENTAUR, UNTAPPED).nextTurn().shows(CENTAUR, TAPPED),
    (card) =>
      given([CENTAUR])
        .cast(card, CENTAUR)
        .nextTurn()
        .shows(CENTAUR, TAPPED)
        .nextTurn()
        .shows(CENTAUR, TAPPED),
  ],
  Omenspeaker: [scries(2, ENTERS)],
  "Waterfront Bouncer": [
    (card) => {
      const start = given({ hand: [AXE] }, [CENTAUR, LAND]);
      ability("U, T")(start, card, CENTAUR).has({ graveyard: [AXE], theirHand: [CENTAUR] });
      start.with([card]).refuses((s) => s.use(card, "U", LAND));
      given([card], [CENTAUR]).refuses((s) => s.use(card, "U", CENTAUR));
    },
  ],
  "Welkin Tern": [
    "flying",
    (card) =>
      given([card], [CENTAUR, FLYER])
        .nextTurn()
        .attack(CENTAUR, FLYER)
        .refuses((s) => s.block(card, CENTAUR))
        .block(card, FLYER),
  ],
  "Aether Channeler": [
    (card) =>
      given([], [AXE])
        .answer(1)
        .cast(card)
        .has({ tokens: ["1/1 white Bird with flying"], hand: [] }),
    (card) =>
      given([], [AXE, LAND])
        .answer(2, card, LAND)
        .cast(card)
        .has({ theirHand: [AXE], mine: [card] }),
    (card) =>
      given([], [AXE])
        .answer(3)
        .cast(card)
        .has({ ...draws(1), tokens: [] }),
    // The numbers stay as printed when a mode has no target.
    (card) =>
      given()
        .answer(3)
        .cast(card)
        .has({ ...draws(1), tokens: [] }),
  ],
  "Cloudkin Seer": ["flying", does(ENTERS, draws(1))],
  "Compulsive Research": [
    (card) => {
      const start = given({ library: [AXE, BOLT, LAND] }, { library: [AXE, BOLT, CENTAUR] });
      start
        .answer([LAND])
        .cast(card, "seat 0")
        .has({ hand: [AXE, BOLT] });
      start
        .answer([AXE, BOLT])
        .cast(card, "seat 0")
        .has({ hand: [LAND] });
      start.they
        .answer([AXE, BOLT])
        .cast(card, "seat 1")
        .has({ theirHand: [CENTAUR], hand: [] });
    },
  ],
  Exclude: [countersCreatures(["Plains"])],
  "Frost Lynx": [freezes(ENTERS, CENTAUR), sparesMine(ENTERS), taps(ENTERS, [], [AXE])],
  "Man-o'-War": [bounces(ENTERS, [CENTAUR], [AXE]), does(ENTERS, { hand: ["Man-o'-War"] })],
  Pestermite: [
    "flash",
    "flying",
    (card) => {
      given([], [LAND]).answer(LAND, "yes", 1).cast(card).shows(LAND, TAPPED);
      given([{ name: AXE, tapped: true }])
        .answer(AXE, "yes", 2)
        .cast(card)
        .shows(AXE, UNTAPPED);
      given([], [LAND]).answer(LAND, "no").cast(card).shows(LAND, UNTAPPED);
    },
  ],
  "Prodigal Sorcerer": [burns(ability("T"), 1)],
  Repulse: [
    bounces(SPELL, [CENTAUR], [AXE]),
    (card) => given([], [CENTAUR]).cast(card, CENTAUR).has(draws(1)),
  ],
  "Sea Gate Oracle": [
    (card) =>
      given({ library: TOP })
        .answer(SECOND)
        .cast(card)
        .has({ hand: [SECOND], top: [THIRD], bottom: [FIRST] }),
  ],
  "Serendib Efreet": [
    "flying",
    (card) =>
      given([card])
        .nextTurn()
        .has({ life: [20, 20] })
        .nextTurn()
        .has({ life: [19, 20] }),
  ],
  Clone: [
    (card) =>
      given([], [STRIDER, CENTAUR])
        .answer(STRIDER)
        .cast(card)
        .has({ mine: [STRIDER], life: [23, 20] }),
    (card) =>
      given([], ["Blastoderm"])
        .answer("Blastoderm")
        .cast(card)
        .has({ mine: ["Blastoderm"] }),
    (card) =>
      given([], [CENTAUR])
        .answer("no")
        .cast(card)
        .has({ mine: [], graveyard: [card] }),
    (card) => given([], [AXE]).answer(AXE).cast(card).has({ mine: [] }),
  ],
  "Control Magic": [
    enchantsOnlyCreatures,
    (card) => {
      const stolen = given([], [CENTAUR])
        .cast(card, CENTAUR)
        .refuses((s) => s.attack(CENTAUR));
      stolen
        .nextTurn(2)
        .attack(CENTAUR)
        .endCombat()
        .has({ life: [20, 17] });
      stolen.they.cast("Mortify", card).has({ theirs: [CENTAUR] });
    },
  ],
  "Fact or Fiction": [
    (card) => {
      const split = given({ library: TOP }).they.answer([FIRST, FIFTH]);
      split
        .answer(1)
        .cast(card)
        .has({ hand: [FIRST, FIFTH], graveyard: [SECOND, THIRD, FOURTH, card] });
      split
        .answer(2)
        .cast(card)
        .has({ hand: [SECOND, THIRD, FOURTH], graveyard: [FIRST, FIFTH, card] });
    },
  ],
  Griptide: [
    (card) =>
      given([], [CENTAUR, AXE])
        .refuses((s) => s.cast(card, AXE))
        .cast(card, CENTAUR)
        .has({ theirs: [AXE], theirTop: [CENTAUR] }),
  ],
  "Ninja of the Deep Hours": [
    (card) => {
      const attacked = given({ battlefield: [CENTAUR], hand: [card] }, [SPIDER]).attack(CENTAUR);
      attacked
        .refuses((s) => s.use(card, "1U"))
        .block(SPIDER, CENTAUR)
        .refuses((s) => s.use(card, "1U"));
      const swapped = attacked
        .noBlocks()
        .use(card, "1U")
        .has({ hand: [CENTAUR] })
        .shows(card, TAPPED);
      swapped
        .answer("yes")
        .endCombat()
        .has({ life: [20, 18], hand: [CENTAUR, "Plains"] });
      swapped
        .answer("no")
        .endCombat()
        .has({ hand: [CENTAUR] });
      given([card], [ELVES]).answer("yes").attack(card).block(ELVES, card).endCombat().has({ hand: [] });
    },
  ],
  "Phantom Monster": ["flying"],
  "Ray of Command": [
    borrows(SPELL),
    (card) =>
      given([CENTAUR], [AXE])
        .refuses((s) => s.cast(card, CENTAUR))
        .refuses((s) => s.cast(card, AXE)),
    (card) =>
      given([], [CENTAUR])
        .nextTurn()
        .cast(card, CENTAUR)
        .shows(CENTAUR, UNTAPPED)
        .nextTurn()
        .has({ theirs: [CENTAUR] })
        .shows(CENTAUR, TAPPED),
  ],
  "Talrand's Invocation": [does(SPELL, { tokens: times(2, "2/2 blue Drake with flying") })],
  "Tower Geist": [
    "flying",
    (card) =>
      given({ library: TOP })
        .answer(SECOND)
        .cast(card)
        .has({ hand: [SECOND], graveyard: [FIRST], top: [THIRD] }),
  ],
  "Whirler Rogue": [
    does(ENTERS, { tokens: [THOPTER, THOPTER] }),
    (card) => {
      const used = given([CENTAUR], [SPIDER]).cast(card).use(card, "", CENTAUR).shows("Thopter", TAPPED);
      used.attack(CENTAUR).refuses((s) => s.block(SPIDER, CENTAUR));
      given([card, AXE, CENTAUR]).refuses((s) => s.use(card, "", CENTAUR));
    },
  ],
  "Wing Splicer": [
    does(ENTERS, { tokens: ["3/3 artifact Phyrexian Golem with flying"] }),
    (card) => proves(given([card, GOLEM]), GOLEM, "flying"),
    (card) => given([card], [GOLEM]).shows(GOLEM, { keywords: [] }),
  ],
  "Air Elemental": ["flying"],
  "Meloku the Clouded Mirror": [
    "flying",
    (card) =>
      given([card, LAND])
        .use(card, "")
        .has({ hand: [LAND], tokens: ["1/1 blue Illusion with flying"] }),
    (card) => given([card, { name: LAND, tapped: true }]).refuses((s) => s.use(card, "")),
  ],
  Mulldrifter: [
    "flying",
    does(ENTERS, { ...draws(2), mine: ["Mulldrifter"] }),
    does(entersWith("evoke", "2U"), { ...draws(2), graveyard: ["Mulldrifter"] }),
  ],
  "Riftwing Cloudskate": [
    "flying",
    bounces(ENTERS, [CENTAUR, LAND]),
    (card) => {
      const start = given({ hand: [card] }, [AXE]);
      start.nextTurn().refuses((s) => s.use(card, "1U"));
      const waiting = start
        .use(card, "1U")
        .nextTurn(5)
        .has({ exile: [card] });
      proves(
        waiting
          .answer(AXE)
          .nextTurn()
          .has({ mine: [card], theirs: [] }),
        card,
        "haste",
      );
    },
  ],
  "Frost Titan": [
    freezes(ENTERS, LAND),
    freezes(ATTACKS, CENTAUR),
    (card) => {
      const withLands = (lands: number) => given([card], [PINGER, ...times(lands, LAND)]).they.answer("yes");
      withLands(2).they.use(PINGER, "", card).shows(card, { damage: 1 });
      withLands(1).they.use(PINGER, "", card).shows(card, { damage: 0 });
      given([card])
        .they.cast(KILL, card)
        .has({ mine: [card] })
        .cast(BOLT, card)
        .shows(card, { damage: 3 });
    },
  ],
  "Striped Riverwinder": ["hexproof", cycles("U")],
});
