import { expect, it } from "vitest";
import { faultsIn, rowsOf, untestedIn } from "../position/examples.ts";

const CARDS = {
  Anvil: {
    "trades a Treasure for a gain":
      "Anvil, Copper, Province; says Province, Copper, Duchy, Smithy > Anvil > coins 1; discard Copper, Smithy",
    "may be declined": "Anvil, Copper; says no > Anvil > coins 1; gained none",
  },
  Bank: {
    "counts itself": "Bank > Bank > coins 1",
    "counts only what is in play by then": "Silver, 2 Bank, Copper > Silver, 2 Bank, Copper > coins 8",
    "counts last turn's Astrolabe": "Astrolabe; deck Bank > Astrolabe, 2 end, Bank > coins 3",
  },
  Bishop: {
    "scores half the cost, rounded down": "Bishop, Market > Bishop > coins 1; points 3; trash Market",
    "lets rivals trash, for no points":
      "Bishop | Gold; says Gold | Gold; says no > Bishop > points 1; trash Gold | points 0 | hand Gold",
  },
  Charlatan: {
    "pays and curses": "Charlatan > Charlatan > coins 3 | gained Curse; points -1",
    "makes Curse a Treasure from the Supply": "Curse; with Charlatan > Curse > coins 1; points -1",
    "does not when absent": "Curse > Curse > refused 1",
    "shows in Magnate": "Magnate, 2 Curse; with Charlatan > Magnate > hand 2 Curse, 2 Copper",
    "shows in Courtier": "Courtier, Curse; with Charlatan; says [2, 3] > Courtier > coins 3; buys 2",
    "shows in Mint": "Charlatan, Curse, Copper > Charlatan, Curse, Copper, buy Mint > trash Curse, Copper",
  },
  City: {
    "is a Village": "City > City > hand Copper; actions 2; coins 0; buys 1",
    "draws more for one empty pile": "City; left 0 Curse > City > hand 2 Copper; coins 0; buys 1",
    "pays for two, and no more for three":
      "City; left 0 Curse, 0 Estate, 0 Duchy > City > hand 2 Copper; actions 2; coins 1; buys 2",
    "does not count a refilled pile":
      "Village, Ambassador, 2 Curse, City; left 0 Curse; says Curse, 2 > Village, Ambassador, City > hand 2 Copper",
  },
  Clerk: {
    "takes a card from hands of five":
      "Clerk | Gold, 4 Estate; says Gold | 4 Estate > Clerk > coins 2 | top Gold | hand 4 Estate",
    "plays free at the start of a turn, each copy":
      "| 2 Clerk; says yes, yes > end > coins 4; actions 1 | inPlay 2 Clerk",
    "may wait": "| Clerk; says no > end > coins 0 | hand Clerk",
    "plays when a Duration draws it":
      "Caravan; deck 6 Copper, Clerk; says yes | says Copper > Caravan, 2 end > coins 2; actions 1 | hand 4 Copper",
  },
  Collection: {
    "scores Actions only": "Collection, Gold > Collection, Gold, buy Village, buy Copper > points 1",
    "adds up": "2 Collection > 2 Collection, buy Village > points 2; coins 1; buys 2",
    "scores later gains, not earlier":
      "Workshop, Collection, Anvil, Copper; says Village, Copper, Village > Workshop, Collection, Anvil > points 1",
    "outlasts its card": "Collection, 2 Gold > Collection, 2 Gold, buy Mint, buy Village > points 2",
  },
  Contraband: {
    "bars the card named": "Contraband | says Silver > Contraband, buy Silver > refused 2",
    "allows others": "Contraband | says Gold > Contraband, buy Estate > coins 1; buys 1",
    "bars each card named": "2 Contraband | says Gold, Duchy > 2 Contraband, buy Gold > refused 3",
    "does not bar a gain":
      "Contraband, Hoard | says Gold > Contraband, Hoard, buy Duchy > gained Duchy, Gold",
    "bars it for one turn":
      "Contraband | Gold; says Silver > Contraband, end, Gold, buy Silver > | gained Silver",
  },
  "Counting House": {
    "takes any number of Coppers":
      "Counting House; discard 3 Copper, Silver; says [2 Copper] > Counting House > hand 2 Copper; discard Copper, Silver",
  },
  "Crystal Ball": {
    "may trash": "Crystal Ball; deck Estate; says 1 > Crystal Ball > coins 1; trash Estate",
    "may discard": "Crystal Ball; deck Estate; says 2 > Crystal Ball > discard Estate",
    "may play a Treasure": "Crystal Ball; deck Gold; says 3 > Crystal Ball > coins 4",
    "may leave the card, and cannot play an Estate":
      "Crystal Ball; deck Estate; says no > Crystal Ball > top Estate",
    "plays an Action, whose Treasures can follow":
      "Crystal Ball; deck Smithy, Gold; says 3 > Crystal Ball, Gold > coins 4; hand 2 Copper",
    "opens no Action phase": "Crystal Ball, Smithy; deck Village; says 3 > Crystal Ball, Smithy > refused 2",
  },
  Expand: {
    "reaches $3 more": "Expand, Estate; says Gold, Duchy > Expand > trash Estate; discard Duchy",
    "may go lower": "Expand, Gold; says Copper > Expand > gained Copper",
    "needs a card": "Expand > Expand > gained none",
  },
  Forge: {
    "gains the exact sum":
      "Forge, 2 Estate, Smithy, Gold; says [2 Estate, Smithy] > Forge > gained Province; hand Gold",
    "must gain at $0 for nothing": "Forge, Gold; says [], Curse > Forge > gained Curse",
    "gains nothing at a missing cost":
      "Forge, Gold, Silver; says [Gold, Silver] > Forge > gained none; trash Gold, Silver",
  },
  Goons: {
    "attacks, and scores each purchase":
      "Goons | 5 Copper; says [2 Copper] > Goons, buy Copper > coins 2; buys 1; points 1 | hand 3 Copper",
    "counts each copy": "Village, 2 Goons > Village, 2 Goons, buy Silver, buy Copper > points 4",
    "counts cards, not plays":
      "King's Court, Goons; says Goons > King's Court, buy Silver > points 1; coins 3; buys 3",
    "ignores a gain": "Village, Goons, Workshop; says Silver > Village, Goons, Workshop > points 0",
  },
  "Grand Market": {
    "gives a little of everything": "Grand Market > Grand Market > hand Copper; actions 1; buys 2; coins 2",
    "is barred by a Copper in play": "2 Gold, Copper > 2 Gold, Copper, buy Grand Market > refused 4",
    "is not by one in hand, or another $1":
      "Gold, Silver, Talisman, Copper > Gold, Silver, Talisman, buy Grand Market > gained Grand Market",
    "is not by one that Mint has trashed":
      "Woodcutter, 3 Gold, Copper > Woodcutter, 3 Gold, Copper, buy Mint, buy Grand Market > gained Mint, Grand Market",
    "can be gained all the same":
      "Haggler, 2 Gold, Copper; says Grand Market > Haggler, Copper, 2 Gold, buy Province > gained Province, Grand Market",
  },
  Hoard: {
    "brings a Gold each with a Victory card": "2 Hoard > 2 Hoard, buy Mill > gained Mill, 2 Gold",
    "ignores other purchases, and gains":
      "Hoard, Anvil, Copper; says Copper, Estate > Hoard, Anvil, buy Silver > gained Estate, Silver",
    "pays for a card that Watchtower trashes":
      "Hoard, Watchtower; says no, 1 > Hoard, buy Estate > trash Estate; gained Gold",
  },
  Investment: {
    "trashes and pays": "Investment, Estate; says 1 > Investment > trash Estate; coins 1",
    "scores different Treasures, which can still be played":
      "Investment, Curse, 2 Copper, Silver, Smithy; says Curse, 2 > Investment, Silver > points 2; coins 2; trash Curse, Investment",
    "works with no hand": "Investment; says 1 > Investment > coins 1",
    "scores once when played twice":
      "Tiara, Investment, 2 Curse, Gold; says Investment, Curse, 2, Curse, 2 > Tiara > points 1; trash 2 Curse, Investment",
  },
  "King's Court": {
    "plays a card three times":
      "King's Court, Market; says Market > King's Court > actions 3; coins 3; buys 4; hand 3 Copper",
    "may be declined": "King's Court, Smithy; says no > King's Court > hand Smithy",
    "on another triples three cards":
      "2 King's Court, Smithy, Village, Monument; says King's Court, Smithy, Village, Monument > King's Court > hand 12 Copper; actions 6; coins 6; points 3",
  },
  Loan: {
    "may discard the Treasure": "Loan; deck Estate, Gold; says 1 > Loan > coins 1; discard Estate, Gold",
    "may trash it": "Loan; deck Estate, Gold; says 2 > Loan > trash Gold; discard Estate",
    "may find none": "Loan; bare; deck Estate; discard Duchy > Loan > discard Estate, Duchy; trash none",
  },
  Magnate: {
    "draws for each Treasure held":
      "Magnate, 2 Silver, Farm, Estate > Magnate > hand 2 Silver, Farm, Estate, 3 Copper",
  },
  Mint: {
    "copies a Treasure": "Mint, Farm, Copper; says Farm > Mint > discard Farm; hand Farm, Copper",
    "may be declined": "Mint, Copper; says no > Mint > gained none",
    "trashes Treasures in play, but for Durations":
      "Astrolabe, 2 Gold, Copper > Astrolabe, 2 Gold, buy Mint > trash 2 Gold; coins 2; inPlay Astrolabe; hand Copper",
    "trashes on any gain":
      "Silver, War Chest; says Mint | says Duchy > Silver, War Chest > trash Silver, War Chest",
    "trashes though Watchtower moves it":
      "2 Gold, Watchtower; says Watchtower, 2 > 2 Gold, buy Mint > trash 2 Gold; hand Mint, 4 Copper",
  },
  Monument: { "pays and scores for good": "Monument > Monument > coins 2; points 1" },
  Mountebank: {
    "gives two cards unless a Curse is discarded":
      "Mountebank | Curse; says yes | Curse; says no | > Mountebank > coins 2 | discard Curse; gained none | gained Curse, Copper | gained Curse, Copper",
    "gives what is left":
      "Mountebank; left 1 Curse | | > Mountebank > | gained Curse, Copper | gained Copper",
    "is blocked whole":
      "Mountebank | Moat, Curse; says yes, yes > Mountebank > | hand Moat, Curse; gained none",
    "meets Watchtower card by card":
      "Mountebank | Watchtower; says 1, 2 > Mountebank > trash Curse | gained Copper; discard none",
  },
  Peddler: {
    "is a card, an Action and a coin": "Peddler > Peddler > hand Copper; actions 1; coins 1",
    "costs $2 less for each Action in play": "2 Market, Gold > 2 Market, Gold, buy Peddler > coins 1",
    "costs $0 at the least": "5 Market > 5 Market, buy Peddler > coins 5",
    "counts cards, not plays": "King's Court, Market; says Market > King's Court, buy Peddler > refused 2",
    "costs $8 in the Action phase":
      "2 Village, Salvager, Peddler; says Peddler > 2 Village, Salvager > coins 8",
    "is cheap for a Treasure's gain":
      "2 Village, Anvil; says Copper, Peddler > 2 Village, Anvil > gained Peddler",
  },
  Quarry: {
    "cheapens Actions, and adds up": "2 Quarry > 2 Quarry, buy Nobles > gained Nobles",
    "cheapens nothing else": "Quarry, Copper > Quarry, Copper, buy Silver > refused 3",
    "adds to Peddler's own discount":
      "Worker's Village, 2 Quarry > Worker's Village, 2 Quarry, buy Peddler > coins 0; gained Peddler",
  },
  Rabble: {
    "discards Actions and Treasures":
      "Rabble | deck Nobles, Estate, Gold > Rabble > hand 3 Copper | discard Nobles, Gold; top Estate",
    "lets the victim order the rest":
      "Rabble | deck Curse, Estate, Duchy; says [Duchy, Curse, Estate] > Rabble > | top Duchy, Curse, Estate",
  },
  "Royal Seal": {
    "may put each gain on the deck":
      "Woodcutter, Royal Seal, Copper; says yes, no > Woodcutter, Royal Seal, Copper, buy Silver, buy Estate > hand Silver, 4 Copper",
    "works for a gain":
      "Royal Seal, Anvil, Copper; says Copper, Silver, yes > Royal Seal, Anvil > top Silver; coins 3",
  },
  Talisman: {
    "copies a cheap purchase, for each":
      "2 Talisman, Silver > 2 Talisman, Silver, buy Smithy > gained 3 Smithy",
    "copies no Victory card": "Talisman, Silver > Talisman, Silver, buy Great Hall > gained Great Hall",
    "copies nothing at $5": "Talisman, 2 Silver > Talisman, 2 Silver, buy Market > gained Market",
    "goes by the present cost":
      "Talisman, Quarry, Silver > Talisman, Quarry, Silver, buy Grand Market > gained 2 Grand Market",
    "copies no gain": "Talisman, Anvil, Copper; says Copper, Silver > Talisman, Anvil > gained Silver",
    "cannot copy the last card":
      "Talisman, Silver; left 1 Silver > Talisman, Silver, buy Silver > gained Silver",
  },
  Tiara: {
    "plays a Treasure twice": "Tiara, Gold; says Gold > Tiara > coins 6; buys 2",
    "puts gains on the deck":
      "Tiara, Gold; says Gold, yes, no > Tiara, buy Silver, buy Estate > hand Silver, 4 Copper",
    "on another doubles two Treasures":
      "2 Tiara, Gold, Silver; says Tiara, Gold, Silver > Tiara > coins 10; buys 4",
    "stays out with an Astrolabe":
      "Tiara, Astrolabe; says Astrolabe > Tiara, 2 end > coins 2; buys 3; inPlay Tiara, Astrolabe",
  },
  "Trade Route": {
    "pays nothing at first": "Trade Route, Estate > Trade Route > coins 0; buys 2; trash Estate",
    "pays once for each Victory pile gained from, by anyone":
      "2 Market, 4 Gold | Trade Route > 2 Market, 4 Gold, buy Estate, buy Estate, buy Farm, Trade Route > coins 2",
    "counts a gain, and keeps a token when cards return":
      "2 Village, Ambassador, Estate, Trade Route; says Estate, 1 > 2 Village, Ambassador, Trade Route > coins 1",
    "ignores a card gained from the trash":
      "2 Lurker, Trade Route; says 1, Nobles, 2 > 2 Lurker, Trade Route > coins 0",
  },
  Vault: {
    "pays for discards": "Vault, Estate; says [Estate, Copper] > Vault > coins 2; hand Copper",
    "lets rivals trade two cards for one":
      "Vault; says [] | 3 Estate; says [2 Estate] | 2 Estate; says no | Estate; says yes > Vault > coins 0 | hand Estate, Copper | hand 2 Estate | hand none",
    "has a rival shuffle the discards in":
      "Vault; says [] | 2 Estate; bare; says yes > Vault > | hand Estate; deck Estate",
  },
  Venture: {
    "plays the next Treasure":
      "Venture; deck Estate, Venture, Smithy, Gold > Venture > coins 5; discard Estate, Smithy; inPlay 2 Venture, Gold",
    "may find none": "Venture; bare; deck Estate; discard Duchy > Venture > coins 1; discard Estate, Duchy",
  },
  "War Chest": {
    "gains up to $5, but not the card named":
      "War Chest; says Gold, Duchy, Market | says Duchy > War Chest > discard Market; coins 0",
    "remembers earlier names":
      "2 War Chest; says Silver, Duchy, Market, Estate | says Duchy, Market > 2 War Chest > gained Silver, Estate",
    "does not bar a purchase":
      "War Chest, Gold; says Estate | says Silver > War Chest, Gold, buy Silver > gained Estate, Silver",
    "is not barred by Contraband":
      "Contraband, War Chest; says Duchy | says Duchy, Silver > Contraband, War Chest > gained Duchy",
    "forgets by next turn":
      "War Chest; deck War Chest; says Estate, Duchy | says Duchy, Silver > War Chest, 2 end, War Chest > gained Estate, Duchy",
  },
  Watchtower: {
    "draws to six": "Watchtower, 2 Estate > Watchtower > hand 2 Estate, 4 Copper",
    "draws nothing at seven": "Watchtower, 7 Estate > Watchtower > hand 7 Estate",
    "trashes a gain, and stays in hand":
      "Witch | Watchtower; says 1 > Witch > trash Curse; left 9 Curse | hand Watchtower",
    "puts a gain on the deck": "Workshop, Watchtower; says Silver, 2 > Workshop > top Silver",
    "may stay hidden": "Witch | Watchtower; says no > Witch > | discard Curse",
    "reaches a card gained to hand": "Explorer, Watchtower; says 2 > Explorer > top Silver; hand Watchtower",
  },
  "Worker's Village": {
    "is a Village with a Buy": "Worker's Village > Worker's Village > hand Copper; actions 2; buys 2",
  },
};

it.each(rowsOf(CARDS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

it("leaves no card untested", () => expect(untestedIn("Prosperity", CARDS)).toEqual([]));
