import { expect, it } from "vitest";
import { faultsIn, rowsOf, untestedIn } from "../position/examples.ts";

const CARDS = {
  Berserker: {
    "gains a cheaper card and attacks":
      "Berserker; says Duchy, Smithy | 5 Copper; says [2 Copper] > Berserker > gained Smithy | hand 3 Copper",
    "plays when gained with an Action in play":
      "Woodcutter, Gold; says Silver | Moat, 4 Copper; says yes > Woodcutter, Gold, buy Berserker > inPlay Woodcutter, Gold, Berserker; discard Silver | hand Moat, 4 Copper",
    "does not without": "2 Gold > 2 Gold, buy Berserker > gained Berserker",
    "gains nothing at $0": "5 Highway, Berserker > 5 Highway, Berserker > gained none",
    "attacks on a rival's turn, and leaves with it":
      "Caravan; deck 6 Copper, Duchy; says Silver | Swindler, 4 Estate; says Berserker, [Estate] > Caravan, end, Swindler, end > gained Berserker, Silver; inPlay Caravan | discard Swindler, 4 Estate",
  },
  "Border Village": {
    "is a Village": "Border Village > Border Village > hand Copper; actions 2; gained none",
    "brings a cheaper card":
      "2 Gold; says Gold, Duchy > 2 Gold, buy Border Village > gained Border Village, Duchy",
    "does so on any gain, at present costs":
      "2 Highway, Workshop; says Border Village, Gold, Duchy > 2 Highway, Workshop > gained Border Village, Duchy",
  },
  Cache: {
    "pays $3": "Cache > Cache > coins 3; gained none",
    "brings two Coppers": "2 Gold > 2 Gold, buy Cache > gained Cache, 2 Copper",
    "brings what is left, on any gain":
      "Remodel, Silver; left 1 Copper; says Cache > Remodel > gained Cache, Copper",
  },
  Cartographer: {
    "discards some of four, and orders the rest":
      "Cartographer; deck Copper, Silver, Estate, Gold, Curse; says [Estate, Curse], [Gold, Silver] > Cartographer > hand Copper; actions 1; discard Estate, Curse; top Gold, Silver",
    "makes do with fewer":
      "Cartographer; bare; deck Copper, Gold; discard Estate; says [Estate] > Cartographer > deck Gold; discard Estate",
  },
  Cauldron: {
    "spares two Actions and another card":
      "Market, Cauldron, 2 Gold > Market, Cauldron, 2 Gold, buy Cellar, buy Silver, buy Cellar > | gained none",
    "curses at the third Action only, for each":
      "Market, 2 Cauldron, Gold > Market, 2 Cauldron, Gold, 4 buy Cellar > | gained 2 Curse",
    "counts Actions gained before it":
      "Throne Room, Workshop, Cauldron; says Workshop, Cellar, Cellar > Throne Room, Cauldron, buy Cellar > buys 1; coins 0 | gained Curse",
    "comes too late after three":
      "King's Court, Workshop, Cauldron; says Workshop, Cellar, Cellar, Cellar > King's Court, Cauldron, buy Cellar > | gained none",
    "is blocked when it is played":
      "Throne Room, Workshop, Cauldron; says Workshop, Cellar, Cellar | Moat; says yes > Throne Room, Cauldron, buy Cellar > | gained none",
  },
  Crossroads: {
    "draws for each Victory card":
      "Crossroads, Estate, Nobles, Curse > Crossroads > hand Estate, Nobles, Curse, 2 Copper; actions 3",
    "gives Actions once a turn": "2 Crossroads > 2 Crossroads > actions 2",
    "gives them once when throned":
      "Throne Room, Crossroads, Estate; says Crossroads > Throne Room > actions 3; hand Estate, 2 Copper",
  },
  Develop: {
    "gains up, then down": "Develop, Smithy; says Duchy, Silver > Develop > top Silver, Duchy; trash Smithy",
    "gains down, then up": "Develop, Smithy; says Silver, Duchy > Develop > top Duchy, Silver",
    "gains the one that exists": "Develop, Estate; says Silver > Develop > gained Silver; top Silver",
    "gains nothing for a Copper": "Develop, Copper > Develop > trash Copper; gained none",
    "gains nothing with no hand": "Develop > Develop > gained none",
  },
  Duchess: {
    "lets each player discard their top card":
      "Duchess; deck Estate; says yes | deck Gold; says no | deck Curse; says yes > Duchess > coins 2; discard Estate | top Gold | discard Curse",
    "may come with a Duchy": "2 Gold; with Duchess; says yes > 2 Gold, buy Duchy > gained Duchy, Duchess",
    "need not": "2 Gold; with Duchess; says no > 2 Gold, buy Duchy > gained Duchy",
    "comes with a Duchy handed over":
      "Ambassador, Duchy; with Duchess; says 0 | says yes > Ambassador > | gained Duchy, Duchess",
  },
  Embassy: {
    "draws five and discards three":
      "Embassy, Estate; says [Estate, 2 Copper] > Embassy > hand 3 Copper | gained none",
    "gives rivals Silver, in turn order":
      "2 Gold; left 1 Silver | | > 2 Gold, buy Embassy > gained Embassy | gained Silver | gained none",
  },
  Farmland: {
    "remodels by exactly $2":
      "3 Gold, Estate; says Gold > 2 Gold, buy Farmland > trash Gold; gained Farmland, Province; points 9",
    "gains no Farmland": "2 Gold, Smithy; says Farmland > 2 Gold, buy Farmland > gained Farmland, Gold",
    "works on any gain": "Remodel, Smithy, Copper; says Smithy, Farmland > Remodel > gained Farmland, Estate",
    "needs a card in hand": "2 Gold > 2 Gold, buy Farmland > gained Farmland; left 7 Farmland",
  },
  "Fool's Gold": {
    "pays $1, then $4": "3 Fool's Gold > 3 Fool's Gold > coins 9",
    "counts plays": "Tiara, Fool's Gold; says Fool's Gold > Tiara > coins 5",
    "turns into Gold when a rival gains a Province, each copy":
      "Remodel, Gold; says Province | 2 Fool's Gold; says yes, yes > Remodel > trash Gold, 2 Fool's Gold | top 2 Gold",
    "ignores its owner's Province": "3 Gold, Fool's Gold; says yes > 3 Gold, buy Province > trash none",
    "may be trashed with no Gold left":
      "3 Gold; left 0 Gold | Fool's Gold; says yes > 3 Gold, buy Province > trash Fool's Gold | gained none",
  },
  "Guard Dog": {
    "draws four into a small hand": "Guard Dog, 3 Estate > Guard Dog > hand 3 Estate, 4 Copper",
    "draws two into a large one": "Guard Dog, 4 Estate > Guard Dog > hand 4 Estate, 2 Copper",
    "plays before the Attack":
      "Militia | Guard Dog, 4 Estate; says yes, [3 Estate] > Militia > | hand Estate, 2 Copper; inPlay Guard Dog",
    "may draw a Moat, and leaves with that turn":
      "Witch | Guard Dog; deck Moat; says yes, yes > Witch, end > | discard Guard Dog; inPlay none",
  },
  Haggler: {
    "adds a cheaper card that is no Victory card":
      "Haggler, 2 Gold; says Nobles, Duchy, Gold > Haggler, 2 Gold, buy Province > gained Province, Gold",
    "adds nothing to a Copper": "Haggler > Haggler, buy Copper > gained Copper",
    "ignores a gain":
      "Village, Haggler, Workshop; says Silver > Village, Haggler, Workshop > gained Silver; coins 2",
    "counts plays, as it says this turn":
      "Throne Room, Haggler; says Haggler, Copper, Curse > Throne Room, buy Silver > gained Silver, Copper, Curse",
  },
  Highway: {
    "cheapens cards, and adds up": "2 Highway, Gold > 2 Highway, Gold, buy Duchy > gained Duchy",
    "counts plays, as it says this turn":
      "Throne Room, Highway, Workshop; says Highway, Gold > Throne Room, Workshop > gained Gold; actions 1; hand 2 Copper",
    "lets Develop turn a Copper into an Estate":
      "Highway, Develop; says Estate > Highway, Develop > top Estate",
  },
  "Ill-Gotten Gains": {
    "may bring a Copper to play":
      "Ill-Gotten Gains; says yes > Ill-Gotten Gains, Copper > coins 2; gained Copper | gained none",
    "need not": "Ill-Gotten Gains; says no > Ill-Gotten Gains > coins 1; gained none",
    "curses past a Moat, in turn order":
      "2 Gold; left 1 Curse | Moat; says yes | > 2 Gold, buy Ill-Gotten Gains > | gained Curse | gained none",
  },
  Inn: {
    "draws and discards two": "Inn, Estate; says [Estate, Copper] > Inn > hand Copper; actions 2",
    "shuffles chosen Actions in, itself too":
      "Remodel, Silver; bare; discard Nobles, Smithy, Gold; says Inn, [Gold], [Inn, Nobles] > Remodel > discard Smithy, Gold; lost Silver",
    "may shuffle none in": "Remodel, Silver; discard Smithy; says Inn, [] > Remodel > discard Inn, Smithy",
  },
  "Jack of All Trades": {
    "does its four things in order":
      "Jack of All Trades, Gold; deck Curse, Estate; says yes, Gold, Estate > Jack of All Trades > discard Silver, Curse; trash Estate; hand Gold, 3 Copper",
    "may keep the top card, and trash nothing":
      "Jack of All Trades, 5 Estate; deck Gold; says no, no > Jack of All Trades > top Gold; hand 5 Estate",
    "shuffles its Silver in, and trashes no Farm":
      "Jack of All Trades, Farm; bare; says no, Farm > Jack of All Trades > hand Farm, Silver",
  },
  Mandarin: {
    "pays, and puts a card back": "Mandarin, Gold, Estate; says Gold > Mandarin > coins 3; top Gold",
    "pays with no hand": "Mandarin > Mandarin > coins 3",
    "returns Treasures in play when gained":
      "Woodcutter, Gold, Silver, Copper; says [Silver, Gold] > Woodcutter, Gold, Silver, buy Mandarin > top Silver, Gold; coins 2; hand Copper",
  },
  Margrave: {
    "has rivals draw, then discard to three":
      "Margrave | 5 Estate; says [3 Estate] | Estate > Margrave > hand 3 Copper; buys 2 | hand 2 Estate, Copper | hand Estate, Copper",
  },
  "Noble Brigand": {
    "steals the Silver or Gold chosen":
      "Noble Brigand; says Silver | deck Gold, Silver > Noble Brigand > coins 1; gained Silver; trash none | discard Gold",
    "gives a Copper only where no Treasure shows":
      "Noble Brigand | deck 2 Estate | deck Farm, Estate > Noble Brigand > gained none | gained Copper | gained none; discard Farm, Estate",
    "attacks when bought, past a Moat":
      "Woodcutter, Silver | Moat; deck Gold; says yes > Woodcutter, Silver, buy Noble Brigand > gained Noble Brigand, Gold; coins 0",
    "does not when gained": "Workshop; says Noble Brigand | deck Gold > Workshop > | top Gold",
    "is blocked when played": "Noble Brigand | Moat; deck Gold; says yes > Noble Brigand > | top Gold",
  },
  "Nomad Camp": {
    pays: "Nomad Camp > Nomad Camp > coins 2; buys 2",
    "is gained onto the deck": "Workshop; says Nomad Camp > Workshop > top Nomad Camp",
    "is gained to hand by Artisan": "Artisan, Estate; says Nomad Camp, Estate > Artisan > hand Nomad Camp",
  },
  Nomads: {
    pays: "Nomads > Nomads > coins 2; buys 2",
    "pays when gained": "Workshop; says Nomads > Workshop > coins 2",
    "pays when trashed": "Salvager, Nomads > Salvager > coins 6",
    "pays nobody off its owner's turn":
      "Swindler; says Nomads | deck Nomads > Swindler > coins 2; trash Nomads",
  },
  Oasis: {
    "draws before it discards":
      "Oasis, Gold; deck Estate; says Estate > Oasis > hand Gold; coins 1; actions 1",
    "discards with nothing to draw": "Oasis, Gold; bare > Oasis > discard Gold",
  },
  Oracle: {
    "decides for each player, then draws":
      "Oracle; deck 2 Estate; says 1, 2 | deck Curse, Gold; says [Gold, Curse] > Oracle > discard 2 Estate; hand 2 Copper | top Gold, Curse",
    "draws what it put back":
      "Oracle; deck 2 Gold; says 2, 1 | deck 2 Silver > Oracle > hand 2 Gold | discard 2 Silver",
    "is blocked for the rival only":
      "Oracle; says 1, 1 | Moat; says yes > Oracle > discard 2 Copper | discard none",
  },
  Scheme: {
    "returns an Action for the next hand":
      "Scheme, Smithy; says Smithy > Scheme, Smithy, end > hand Smithy, 4 Copper",
    "may return itself": "Scheme; says Scheme > Scheme, end > hand Scheme, 4 Copper",
    "may be declined": "Scheme; says no > Scheme, end > hand 5 Copper",
    "returns two when throned":
      "Throne Room, Scheme; says Scheme, Throne Room, Scheme > Throne Room, end > hand Throne Room, Scheme, 3 Copper",
    "cannot return a Duration that stays":
      "Scheme, Caravan; says Caravan, no > Scheme, Caravan, end > hand 5 Copper; inPlay Caravan",
    "can return one that is done":
      "Caravan; deck Copper, Scheme; says Caravan > Caravan, 2 end, Scheme, end > hand Caravan, 4 Copper",
  },
  "Silk Road": {
    "rounds down": "Silk Road; discard 6 Estate > > points 7",
    "counts itself and mixed types, but no Curse":
      "2 Silk Road, Great Hall, Estate, 4 Curse > > points 0; left 8 Silk Road",
  },
  Souk: {
    "pays less for each card held": "Souk, 2 Estate > Souk > coins 5; buys 2",
    "can cost coins": "Festival, Souk, 8 Estate > Festival, Souk > coins 1",
    "stops at $0": "Festival, Souk, 12 Estate > Festival, Souk > coins 0",
    "trashes up to two when gained":
      "2 Gold, 3 Estate; says [3 Estate], [2 Estate] > 2 Gold, buy Souk > trash 2 Estate",
    "need not": "2 Gold, Estate; says no > 2 Gold, buy Souk > trash none",
  },
  "Spice Merchant": {
    "may draw":
      "Spice Merchant, Silver; says Silver, 1 > Spice Merchant > trash Silver; hand 2 Copper; actions 1",
    "may pay": "Spice Merchant, Silver; says Silver, 2 > Spice Merchant > coins 2; buys 2; actions 0",
    "gives nothing without a Treasure":
      "Spice Merchant, Silver, Estate; says Estate, no, 2 > Spice Merchant > coins 0; trash none",
  },
  Stables: {
    "trades a Treasure for three cards":
      "Stables, Silver; says Silver > Stables > hand 3 Copper; actions 1; discard Silver",
    "may be declined": "Stables, Silver; says no > Stables > hand Silver; actions 0",
    "may draw it back": "Stables, Silver; bare; says Silver > Stables > hand Silver",
  },
  Trader: {
    "gains a Silver for each $1": "Trader, Duchy > Trader > trash Duchy; discard 5 Silver",
    "goes by the present cost": "Highway, Trader, Estate; says Estate > Highway, Trader > gained Silver",
    "gains none for a Copper": "Trader, Copper > Trader > gained none",
    "exchanges a gain": "Witch | Trader; says yes > Witch > left 10 Curse, 39 Silver | gained Silver",
    "sends the Silver to the discard pile":
      "Sea Hag | Trader; says yes > Sea Hag > | discard Copper, Silver; top Copper",
    "leaves what the gain sets off":
      "2 Gold, Trader; says Trader, yes > 2 Gold, buy Ill-Gotten Gains > gained Silver | gained Curse",
    "cannot exchange with no Silver left": "Witch; left 0 Silver | Trader; says yes > Witch > | gained Curse",
  },
  Trail: {
    "replaces itself": "Trail > Trail > hand Copper; actions 1",
    "plays when gained":
      "Workshop; says Trail, yes > Workshop > inPlay Workshop, Trail; actions 1; hand Copper",
    "plays when trashed, and comes back":
      "Remodel, Trail; says yes, Gold > Remodel > inPlay Remodel, Trail; trash none; gained Gold; lost none",
    "may stay in the trash": "Remodel, Trail; says no, Gold > Remodel > trash Trail",
    "plays when discarded on a rival's turn, and leaves with it":
      "Militia | Trail, 4 Estate; says [Trail, Estate], yes > Militia, end > actions 1 | hand 3 Estate, Copper; discard Trail, Estate",
    "does not in Clean-up": "Trail; says yes > end > discard Trail; hand 5 Copper",
  },
  Tunnel: {
    "brings Gold when discarded": "Oasis, Tunnel; says Tunnel, yes > Oasis > gained Gold; points 2",
    "need not": "Oasis, Tunnel; says Tunnel, no > Oasis > gained none",
    "does so on a rival's turn, each copy":
      "Militia | 2 Tunnel, 3 Copper; says [2 Tunnel], yes, yes > Militia > | gained 2 Gold",
    "does so from the deck": "Sea Hag | deck Tunnel; says yes > Sea Hag > | gained Gold, Curse",
    "does not in Clean-up, or when gained": "Tunnel, Gold; says yes > Gold, buy Tunnel > gained Tunnel",
    "does not for Chancellor": "Chancellor; deck Tunnel; says yes, yes > Chancellor > gained none; deck none",
  },
  Weaver: {
    "may gain two Silvers": "Weaver; says 1 > Weaver > gained 2 Silver",
    "may gain up to $4": "Weaver; says 2, Duchy, Smithy > Weaver > gained Smithy",
    "plays when discarded, each copy, and leaves with the turn":
      "Militia | 2 Weaver, 3 Copper; says [2 Weaver], yes, 1, yes, 1 > Militia, end > | discard 2 Weaver, 4 Silver",
    "plays once from Vassal":
      "Vassal; deck Weaver; says yes, 1, yes, 1 > Vassal > gained 2 Silver; inPlay Vassal, Weaver",
  },
  Wheelwright: {
    "gains an Action that costs no more":
      "Wheelwright, Silver; says Silver, Smithy, Estate, Village > Wheelwright > discard Silver, Village; actions 1; hand Copper",
    "may copy the Action discarded": "Wheelwright, Smithy; says Smithy > Wheelwright > discard 2 Smithy",
    "may be declined": "Wheelwright, Gold; says no > Wheelwright > gained none",
  },
  "Witch's Hut": {
    "curses for two Actions":
      "Witch's Hut, Nobles, Smithy; says [Nobles, Smithy] > Witch's Hut > hand 4 Copper | gained Curse",
    "does not for one": "Witch's Hut, Smithy; says [Copper, Smithy] > Witch's Hut > | gained none",
    "does not for a lone Action": "Witch's Hut, Smithy; bare > Witch's Hut > discard Smithy | gained none",
  },
};

it.each(rowsOf(CARDS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

it("leaves no card untested", () => expect(untestedIn("Hinterlands", CARDS)).toEqual([]));
