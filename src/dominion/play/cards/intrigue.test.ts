import { expect, it } from "vitest";
import { faultsIn, rowsOf, untestedIn } from "../position/examples.ts";

const CARDS = {
  Baron: {
    "pays for an Estate": "Baron, 2 Estate; says yes > Baron > coins 4; buys 2; hand Estate; gained none",
    "gains an Estate if declined": "Baron, Estate; says no > Baron > coins 0; buys 2; gained Estate",
    "gains one with none in hand": "Baron > Baron > coins 0; discard Estate",
    "gains none from an empty pile": "Baron; left 0 Estate > Baron > buys 2; gained none",
  },
  Bridge: {
    "cheapens purchases": "Bridge, Silver > Bridge, Silver, buy Silver > coins 1; buys 1; gained Silver",
    "cheapens gains": "Village, Bridge, Workshop; says Duchy > Village, Bridge, Workshop > gained Duchy",
    "takes $2 off when throned":
      "Throne Room, Bridge; says Bridge > Throne Room, buy Silver > coins 1; buys 2",
    "stops at $0": "Bridge > Bridge, buy Copper > coins 1; gained Copper",
    "ends with the turn": "Bridge | Silver > Bridge, end, Silver, buy Silver > refused 4",
  },
  Conspirator: {
    "is only $2 as the second Action":
      "Village, Conspirator > Village, Conspirator > coins 2; actions 1; hand Copper",
    "replaces itself as the third":
      "Village, Great Hall, Conspirator > Village, Great Hall, Conspirator > coins 2; actions 2; hand 3 Copper",
    "counts each throned play":
      "Throne Room, Conspirator; says Conspirator > Throne Room > coins 4; actions 1; hand Copper",
    "does not count last turn's Durations":
      "2 Caravan; deck 2 Copper, Conspirator > 2 Caravan, 2 end, Conspirator > actions 0; hand 6 Copper",
  },
  Coppersmith: {
    "adds to each Copper": "Coppersmith, 2 Copper, Silver > Coppersmith, 2 Copper, Silver > coins 6",
    "adds twice when throned":
      "Throne Room, Coppersmith, Copper; says Coppersmith > Throne Room, Copper > coins 3",
    "lasts one turn": "Coppersmith > Coppersmith, 2 end, Copper > coins 1",
  },
  Courtier: {
    "gives one thing for one type":
      "Courtier, Copper; says 4 > Courtier > discard Gold; hand Copper; coins 0",
    "gives two for two": "Courtier, Mill, Copper; says Mill, [1, 3] > Courtier > actions 1; buys 1; coins 3",
    "gives three for three":
      "Courtier, Sea Witch; says [2, 3, 4] > Courtier > actions 0; buys 2; coins 3; gained Gold",
    "gives nothing for no card": "Courtier; says 3 > Courtier > coins 0; actions 0; gained none",
  },
  Courtyard: {
    "may put back a card held before": "Courtyard, Gold; says Gold > Courtyard > hand 3 Copper; top Gold",
  },
  Diplomat: {
    "gives Actions at five cards": "Diplomat, 3 Estate > Diplomat > actions 2; hand 3 Estate, 2 Copper",
    "gives none at six": "Diplomat, 4 Estate > Diplomat > actions 0",
    "draws two and discards three":
      "Witch | Diplomat, 4 Estate; says yes, [3 Estate] > Witch > | hand Diplomat, Estate, 2 Copper; gained Curse",
    "needs five cards to react": "Witch | Diplomat, 3 Estate; says yes > Witch > | hand Diplomat, 3 Estate",
    "may discard itself":
      "Witch | Diplomat, 4 Estate; says yes, [Diplomat, 2 Estate] > Witch > | hand 2 Estate, 2 Copper",
    "reacts again from a large hand":
      "Witch | Diplomat, 5 Estate; says yes, [3 Estate], yes, [2 Estate, Copper] > Witch > | hand Diplomat, 3 Copper",
    "may draw a Moat in time":
      "Witch | Diplomat, 4 Estate; deck Moat; says yes, [3 Estate], yes > Witch > | gained none",
  },
  Duke: {
    "scores each Duchy, wherever it lies":
      "2 Duke, Duchy; deck Duchy; discard Duchy | Duke > > points 15; left 8 Duke | points 0",
    "has twelve cards for three players": "Duke | | > > left 12 Duke",
  },
  Farm: { "is money and points": "Farm > Farm > coins 2; points 2; left 8 Farm" },
  "Great Hall": {
    "replaces itself and scores":
      "Great Hall > Great Hall > hand Copper; actions 1; points 1; left 8 Great Hall",
  },
  Ironworks: {
    "gives an Action for an Action":
      "Ironworks; says Smithy > Ironworks > discard Smithy; actions 1; coins 0; hand none",
    "gives a coin for a Treasure": "Ironworks; says Silver > Ironworks > actions 0; coins 1; hand none",
    "gives both for two types": "Ironworks; says Great Hall > Ironworks > actions 1; coins 0; hand Copper",
    "gives nothing for a Curse, and cannot reach $5":
      "Ironworks; says Duchy, Curse > Ironworks > gained Curse; actions 0; coins 0; hand none",
  },
  Lurker: {
    "trashes from the Supply":
      "Lurker; with Village; says 1, Nobles > Lurker > trash Nobles; left 7 Nobles; actions 1; lost none",
    "gains from the trash": "2 Lurker; says 1, Nobles, 2 > 2 Lurker > trash none; discard Nobles; points 2",
    "gains nothing but Actions":
      "Lurker, Upgrade; deck Province; says Province, 2 > Upgrade, Lurker > trash Province; gained none",
    "sets off what a trashed card does": "Lurker; says 1, Nomads > Lurker > coins 2; trash Nomads",
  },
  Masquerade: {
    "passes to the left, then trashes":
      "Masquerade, Estate; says Estate, Curse | Silver, Gold; says Silver | Curse, Duchy; says Curse > Masquerade > hand 2 Copper; trash Curse | hand Estate, Gold | hand Silver, Duchy",
    "skips a player with no hand":
      "Masquerade, Estate; says Estate, no | | Gold > Masquerade > hand Gold, 2 Copper | hand none | hand Estate",
    "passes nothing alone":
      "Masquerade, Estate; says Estate, no > Masquerade > hand Estate, 2 Copper | hand none",
    "is not stopped by Moat":
      "Masquerade, Curse; says Curse, no | Moat; says yes > Masquerade > gained Moat | hand Curse",
  },
  Mill: {
    "pays for two discards":
      "Mill, 2 Estate; says [2 Estate] > Mill > coins 2; actions 1; hand Copper; points 3",
    "may be declined": "Mill, 2 Estate; says no > Mill > coins 0; hand 2 Estate, Copper",
    "pays nothing for one": "Mill; says yes > Mill > coins 0; discard Copper",
  },
  "Mining Village": {
    "may stay":
      "Mining Village; says no > Mining Village > actions 2; coins 0; hand Copper; inPlay Mining Village",
    "may go for $2": "Mining Village; says yes > Mining Village > actions 2; coins 2; trash Mining Village",
    "goes only once when throned":
      "Throne Room, Mining Village; says Mining Village, yes, yes > Throne Room > actions 4; coins 2; hand 2 Copper",
  },
  Minion: {
    "may give $2": "Minion; says 1 | 5 Estate > Minion > coins 2; actions 1 | hand 5 Estate",
    "changes hands of five or more":
      "Minion, Gold; says 2 | 5 Estate | 4 Estate > Minion > hand 4 Copper; discard Gold; actions 1 | hand 4 Copper | hand 4 Estate",
    "is blocked whole":
      "Minion; says 2 | Moat, 4 Estate; says yes > Minion > hand 4 Copper | hand Moat, 4 Estate",
    "can be reacted to whatever is chosen":
      "Minion; says 1 | Guard Dog; says yes > Minion > coins 2 | hand 4 Copper",
  },
  Nobles: {
    "may draw": "Nobles; says 1 > Nobles > hand 3 Copper; actions 0; points 2",
    "may give Actions": "Nobles; says 2 > Nobles > hand none; actions 2",
  },
  Patrol: {
    "takes Victory cards and Curses, and orders the rest":
      "Patrol; deck 3 Copper, Silver, Curse, Gold, Mill, Duchy; says [Gold, Silver] > Patrol > hand 3 Copper, Curse, Mill; top Gold, Silver, Duchy",
  },
  Pawn: {
    "gives a card and an Action": "Pawn; says [1, 2] > Pawn > hand Copper; actions 1; buys 1; coins 0",
    "gives a Buy and a coin, but nothing twice":
      "Pawn; says [4, 4], [3, 4] > Pawn > hand none; actions 0; buys 2; coins 1",
  },
  Replace: {
    "puts a Treasure on the deck":
      "Replace, Estate; says Gold, Silver > Replace > top Silver; trash Estate | gained none",
    "puts an Action on the deck": "Replace, Estate; says Smithy > Replace > top Smithy",
    "curses for a Victory card": "Replace, Silver; says Duchy > Replace > discard Duchy | gained Curse",
    "does both for two types, short of a Moat":
      "Replace, Estate; says Mill | Moat; says yes | > Replace > top Mill | gained none | gained Curse",
    "does nothing with no hand": "Replace > Replace > gained none | gained none",
  },
  Saboteur: {
    "digs for $3, and offers $2 less":
      "Saboteur | deck Estate, Copper, Duchy, Gold; says Gold, Silver > Saboteur > trash Duchy | discard Estate, Copper, Silver; top Gold",
    "need not be made up for": "Saboteur | deck Silver; says no > Saboteur > trash Silver | gained none",
    "may find nothing": "Saboteur | deck Estate > Saboteur > trash none | discard Estate, 20 Copper",
    "shuffles without the cards revealed":
      "Saboteur | bare; deck Estate; discard Gold; says no > Saboteur > trash Gold | discard Estate",
    "goes by present costs":
      "Highway, Saboteur | deck Silver, Gold; says no > Highway, Saboteur > trash Gold | discard Silver",
  },
  Scout: {
    "takes Victory cards but no Curse":
      "Scout; deck Curse, Estate, Nobles, Gold; says [Gold, Curse] > Scout > hand Estate, Nobles; top Gold, Curse; actions 1",
    "shuffles for the rest":
      "Scout; bare; deck Estate; discard Duchy, Gold > Scout > hand Estate, Duchy; deck Gold",
  },
  "Secret Chamber": {
    "pays for each discard":
      "Secret Chamber, 3 Estate; says [2 Estate] > Secret Chamber > coins 2; hand Estate",
    "may discard nothing": "Secret Chamber, Estate; says [] > Secret Chamber > coins 0; hand Estate",
    "acts before the Attack, and may put itself back":
      "Swindler; says Estate | Secret Chamber, Estate; says yes, [Secret Chamber, Estate] > Swindler > trash Secret Chamber | hand 2 Copper; top Estate",
    "may find a Moat":
      "Witch | Secret Chamber, Estate; deck Moat; says yes, [Secret Chamber, Estate], yes > Witch > | gained none",
  },
  "Secret Passage": {
    "may put a card on top":
      "Secret Passage, Gold; says Gold, 1 > Secret Passage > hand 2 Copper; actions 1; top Gold",
    "may put it lower": "Secret Passage, Gold; says Gold, 3 > Secret Passage > top 2 Copper, Gold",
    "may put it at the bottom": "Secret Passage, Gold; says Gold, 19 > Secret Passage > deck 18 Copper, Gold",
    "makes a deck of one": "Secret Passage, Gold; bare > Secret Passage > deck Gold",
  },
  "Shanty Town": {
    "draws with no Action in hand":
      "Shanty Town, Estate; deck Smithy > Shanty Town > actions 2; hand Estate, Smithy, Copper",
    "counts Nobles as an Action": "Shanty Town, Nobles > Shanty Town > actions 2; hand Nobles",
  },
  Steward: {
    "may draw": "Steward; says 1 > Steward > hand 2 Copper; coins 0",
    "may give $2": "Steward; says 2 > Steward > hand none; coins 2",
    "trashes exactly two":
      "Steward, 2 Estate, Gold; says 3, [Estate], [Estate, Gold] > Steward > trash Estate, Gold",
    "trashes a lone card": "Steward, Estate; says 3 > Steward > trash Estate",
  },
  Swindler: {
    "lets the attacker choose, in turn order":
      "Swindler; left 1 Curse; says Curse | says Copper | > Swindler > coins 2; trash 2 Copper | discard Curse | discard Copper",
    "may hand the same card back":
      "Swindler; says Silver | deck Silver > Swindler > trash Silver | discard Silver",
    "gives nothing where no cost matches":
      "Swindler; left 0 Gold | deck Gold > Swindler > trash Gold | gained none",
    "shuffles, and spares one with no cards":
      "Swindler | bare; discard Province | bare > Swindler > trash Province | discard Province | gained none",
    "is blocked": "Swindler | Moat; says yes > Swindler > trash none; coins 2",
  },
  Torturer: {
    "takes two cards or gives a Curse to hand":
      "Torturer | 3 Estate; says 1 | Gold; says 2 > Torturer > hand 3 Copper | hand Estate | hand Gold, Curse",
    "allows a choice that does less":
      "Torturer; left 0 Curse | 3 Estate; says 2 | Gold; says 1 | says 1 > Torturer > | hand 3 Estate | hand none | gained none",
    "deals the last Curse to the left":
      "Torturer; left 1 Curse | says 2 | says 2 > Torturer > | hand Curse | hand none",
  },
  "Trading Post": {
    "turns two cards into a Silver in hand":
      "Trading Post, 2 Estate, Gold; says [2 Estate] > Trading Post > hand Gold, Silver; trash 2 Estate",
    "gives nothing for one": "Trading Post, Estate > Trading Post > trash Estate; gained none",
    "trashes with no Silver left":
      "Trading Post, 2 Estate; left 0 Silver > Trading Post > trash 2 Estate; hand none",
  },
  Tribute: {
    "pays for each type":
      "Tribute | deck Silver, Farm | deck Gold > Tribute > coins 4; hand 2 Copper | discard Silver, Farm | discard none",
    "counts a name once": "Tribute | deck 2 Village > Tribute > actions 2",
    "pays nothing for a Curse, and ignores Moat":
      "Tribute | Moat; deck Curse, Nobles; says yes > Tribute > actions 2; coins 0; hand 2 Copper",
    "makes do with one card": "Tribute | bare; discard Gold > Tribute > coins 2",
  },
  Upgrade: {
    "gains for exactly $1 more":
      "Upgrade, Estate; says Estate, Copper, Silver > Upgrade > discard Silver; trash Estate; actions 1; hand Copper",
    "gains nothing at a missing cost": "Upgrade > Upgrade > trash Copper; gained none",
    "turns Copper into a $2 card after Bridge":
      "Village, Bridge, Upgrade > Village, Bridge, Upgrade > gained Estate",
    "does nothing with no hand": "Upgrade; bare > Upgrade > trash none; gained none",
  },
  "Wishing Well": {
    "takes the card named":
      "Wishing Well; deck Estate, Gold; says Gold > Wishing Well > hand Estate, Gold; actions 1",
    "leaves another": "Wishing Well; deck Estate, Gold; says Silver > Wishing Well > hand Estate; top Gold",
  },
};

it.each(rowsOf(CARDS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

it("leaves no card untested", () => expect(untestedIn("Intrigue", CARDS)).toEqual([]));
