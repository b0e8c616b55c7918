import { expect, it } from "vitest";
import { faultsIn, rowsOf, untestedIn } from "../position/examples.ts";

const CARDS = {
  Ambassador: {
    "returns two, and hands one to each":
      "Ambassador, 3 Estate, Gold; says Estate, 2 | | > Ambassador > lost 2 Estate; left 12 Estate | gained Estate | gained Estate",
    "may return none": "Ambassador, Curse; says 0 > Ambassador > hand Curse | gained Curse",
    "refills an empty pile for the next player only":
      "Ambassador, Curse; left 0 Curse; says 1 | | > Ambassador > lost Curse | gained Curse | gained none",
    "does nothing with no hand": "Ambassador > Ambassador > | gained none",
  },
  Astrolabe: {
    "pays now": "Astrolabe > Astrolabe > coins 1; buys 2",
    "pays next turn": "Astrolabe > Astrolabe, 2 end > coins 1; buys 2; inPlay Astrolabe",
    "pays no third time": "Astrolabe > Astrolabe, 4 end > coins 0; buys 1; inPlay none",
  },
  Bazaar: { "is a Village with a coin": "Bazaar > Bazaar > hand Copper; actions 2; coins 1" },
  Blockade: {
    "brings its gain to the next hand":
      "Blockade; says Duchy, Silver > Blockade, 2 end > hand Silver, 5 Copper; inPlay Blockade",
    "curses a rival who gains a copy":
      "Blockade; says Silver | Gold > Blockade, end, Gold, buy Silver > | gained Silver, Curse",
    "ignores other cards": "Blockade; says Silver | Gold > Blockade, end, Gold, buy Estate > | gained Estate",
    "ignores a gain off the rival's turn":
      "Village, Blockade, Ambassador, Silver; says Silver, Silver, 0 > Village, Blockade, Ambassador > | gained Silver",
    "stops once the card is taken":
      "Blockade; says Silver > Blockade, 3 end, 3 Copper, buy Silver > | gained Silver",
    "is blocked when it is played":
      "Blockade; says Silver | Moat, Gold; says yes > Blockade, end, Gold, buy Silver > | gained Silver",
    "leaves play if its card is moved":
      "Blockade, Watchtower; says Silver, 1 | Gold > Blockade, end, Gold, buy Silver > trash Silver; inPlay none | gained Silver",
    "sets a Nomad Camp aside": "Blockade; says Nomad Camp > Blockade, 2 end > hand Nomad Camp, 5 Copper",
    "on Curses empties the pile":
      "Blockade; says Curse > Blockade, end, buy Curse > left 0 Curse | gained 9 Curse",
  },
  Caravan: {
    "draws now": "Caravan > Caravan > hand Copper; actions 1",
    waits: "Caravan > Caravan, end > hand 5 Copper; inPlay Caravan",
    "draws next turn": "Caravan > Caravan, 2 end > hand 6 Copper; actions 1",
  },
  Corsair: {
    "pays now": "Corsair > Corsair > coins 2",
    "trashes the first Silver or Gold, which still pays":
      "Corsair | Copper, Silver, Gold > Corsair, end, Copper, Gold, Silver > coins 6; trash Gold | inPlay Copper, Silver",
    "takes one card, however many attack":
      "Village, 2 Corsair | 2 Silver > Village, 2 Corsair, end, 2 Silver > trash Silver",
    "hits each rival, then draws and stops":
      "Corsair; deck Gold | Silver; deck Gold | Silver > Corsair, end, Silver, end, Silver, end, Gold > trash 2 Silver; hand 5 Copper",
    "is over by the rival's second turn": "Corsair | deck Gold > Corsair, 3 end, Gold > trash none",
    "is blocked when it is played": "Corsair | Moat, Gold; says yes > Corsair, end, Gold > trash none",
  },
  Cutpurse: {
    "takes one Copper from each who has any":
      "Cutpurse | 2 Copper | Silver > Cutpurse > coins 2 | hand Copper; discard Copper | hand Silver",
  },
  Embargo: {
    "curses any buyer":
      "Embargo, Copper; says Silver | Gold > Embargo, Copper, buy Silver, Gold, buy Silver > trash Embargo; gained Silver, Curse | gained Silver, Curse",
    "curses for each token":
      "Village, 2 Embargo; says Silver, Silver > Village, 2 Embargo, buy Silver > gained Silver, 2 Curse",
    "ignores a gain":
      "Village, Embargo, Workshop; says Silver, Silver > Village, Embargo, Workshop > gained Silver",
    "places one token when throned, as it is trashed once":
      "Throne Room, Embargo; says Embargo, Silver, Silver > Throne Room, buy Silver > gained Silver, Curse",
    "does nothing with no Curse left":
      "Embargo; left 0 Curse; says Estate > Embargo, buy Estate > gained Estate",
  },
  Explorer: {
    "finds Gold with a Province": "Explorer, Province; says yes > Explorer > hand Province, Gold",
    "need not show it": "Explorer, Province; says no > Explorer > hand Province, Silver",
    "finds Silver without": "Explorer > Explorer > hand Silver",
  },
  "Fishing Village": {
    "gives two Actions now": "Fishing Village > Fishing Village > actions 2; coins 1; hand none",
    "gives one next turn": "Fishing Village > Fishing Village, 2 end > actions 2; coins 1",
  },
  "Ghost Ship": {
    "cuts hands to three, in the victim's order":
      "Ghost Ship | Gold, Silver, 3 Estate; says [Silver, Gold] | 3 Estate > Ghost Ship > hand 2 Copper | top Silver, Gold | hand 3 Estate",
    "causes no shuffle":
      "Ghost Ship | 4 Estate; bare; discard Gold > Ghost Ship > | deck Estate; discard Gold",
  },
  Haven: {
    "must set a card aside": "Haven > Haven > hand none; actions 1; lost none",
    "returns it next turn": "Haven, Gold; says Gold > Haven, 2 end > hand Gold, 5 Copper; inPlay Haven",
    "leaves play if it holds nothing": "Haven; bare > Haven, end > inPlay none",
  },
  Island: {
    "takes a card away, and both still score":
      "Island, Duchy, Gold; says Duchy > Island, end > discard Gold; points 5; lost none; left 8 Island",
    "may go alone": "Island > Island > inPlay none; points 2",
    "takes two cards when throned":
      "Throne Room, Island, Estate, Duchy, Gold; says Island, Estate, Duchy > Throne Room > hand Gold; inPlay Throne Room; points 6",
  },
  Lighthouse: {
    "pays now": "Lighthouse > Lighthouse > actions 1; coins 1",
    "blocks, and pays next turn":
      "Lighthouse | Witch > Lighthouse, end, Witch, end > gained none; coins 1; actions 1",
    "stops blocking after that": "Lighthouse | deck Witch > Lighthouse, 3 end, Witch > gained Curse",
    "leaves Reactions usable":
      "Lighthouse; deck Guard Dog; says yes | Militia > Lighthouse, end, Militia > hand 6 Copper",
    "leaves its owner's Attacks whole":
      "Lighthouse, Witch > Lighthouse, Witch > hand 2 Copper | gained Curse",
  },
  Lookout: {
    "trashes, discards and keeps":
      "Lookout; deck Gold, Curse, Estate; says Curse, Estate > Lookout > trash Curse; discard Estate; top Gold; actions 1",
    "keeps nothing of two":
      "Lookout; bare; deck Gold; discard Estate; says Estate > Lookout > trash Estate; discard Gold",
    "trashes a lone card": "Lookout; bare; deck Gold > Lookout > trash Gold",
  },
  "Merchant Ship": {
    "pays now": "Merchant Ship > Merchant Ship > coins 2",
    "pays next turn": "Merchant Ship > Merchant Ship, 2 end > coins 2; inPlay Merchant Ship",
  },
  Monkey: {
    "draws for the right neighbour's gains only":
      "Monkey | | > Monkey, end, buy Copper, buy Copper > hand 7 Copper",
    "draws for a gain on its owner's turn": "Village, Monkey, Witch > Village, Monkey, Witch > hand 4 Copper",
    "stops when its owner's turn starts": "Monkey; deck Witch > Monkey, 2 end, Witch > hand 7 Copper",
    "may draw a Reaction in time":
      "Monkey; deck 5 Copper, Pirate; says yes, Gold > Monkey, end, buy Copper > hand 6 Copper, Gold; inPlay Monkey, Pirate",
  },
  "Native Village": {
    "stores the top card, which still scores":
      "Native Village; deck Duchy; says 1 > Native Village > actions 2; hand none; top Copper; points 3",
    "takes all that is stored":
      "3 Native Village; deck Duchy, Gold; says 1, 1, 2 > 3 Native Village > hand Duchy, Gold",
    "may take from an empty mat, and is discarded":
      "Native Village; deck Gold; says 2 > Native Village, end > discard Native Village; hand Gold, 4 Copper",
  },
  Navigator: {
    "may discard all five":
      "Navigator; deck 5 Estate, Gold; says 1 > Navigator > coins 2; discard 5 Estate; top Gold",
    "may reorder them":
      "Navigator; deck 3 Estate, Silver, Gold; says 2, [Gold, Estate, Silver, 2 Estate] > Navigator > top Gold, Estate, Silver, 2 Estate",
    "makes do with fewer":
      "Navigator; bare; deck Estate; discard Gold; says 1 > Navigator > discard Estate, Gold",
  },
  Outpost: {
    "gives a turn with three cards": "Outpost > Outpost, end > active 0; hand 3 Copper; inPlay Outpost",
    "is discarded after it": "Outpost > Outpost, 2 end > active 1; hand 5 Copper; inPlay none",
    "makes that turn the next for Durations":
      "Village, Outpost, Merchant Ship > Village, Outpost, Merchant Ship, end > active 0; coins 2",
    "gives one turn for two": "Village, 2 Outpost > Village, 2 Outpost, 2 end > active 1; hand 5 Copper",
    "gives no third turn, but still a small hand":
      "Outpost; deck Outpost > Outpost, end, Outpost, end > active 1; hand 3 Copper",
  },
  "Pearl Diver": {
    "may raise the bottom card":
      "Pearl Diver; bare; deck Estate, Silver, Gold; says yes > Pearl Diver > hand Estate; deck Gold, Silver; actions 1",
    "may leave it": "Pearl Diver; bare; deck Estate, Silver, Gold; says no > Pearl Diver > deck Silver, Gold",
    "shuffles to look": "Pearl Diver; bare; deck Estate; discard 2 Gold; says no > Pearl Diver > deck 2 Gold",
  },
  Pirate: {
    "brings a Treasure of up to $6 next turn":
      "Pirate; with Colony; says Platinum, Gold > Pirate, 2 end > hand Gold, 5 Copper",
    "may be played on a rival's gain":
      "Gold | Pirate; says yes, Gold > Gold, buy Silver > active 1 | hand Gold; inPlay Pirate",
    "may be played on its owner's gain": "Pirate; says yes > buy Copper > inPlay Pirate; gained Copper",
    "ignores other gains": "Silver | Pirate; says yes > Silver, buy Estate > | hand Pirate",
  },
  "Pirate Ship": {
    "trashes the Treasure that the attacker picks":
      "Pirate Ship; says 2, Gold | deck Silver, Gold > Pirate Ship > trash Gold; coins 0 | discard Silver",
    "earns one token for two victims":
      "Village, 2 Pirate Ship; says 2, 1 | | > Village, 2 Pirate Ship > trash 2 Copper; coins 1",
    "earns none for a miss":
      "Village, 2 Pirate Ship; says 2, 1 | deck 2 Estate > Village, 2 Pirate Ship > coins 0 | discard 2 Estate",
    "keeps its tokens":
      "King's Court, Pirate Ship; deck 2 Pirate Ship, Village; says Pirate Ship, 2, 2, 2, 1, 1 > King's Court, 2 end, Village, 2 Pirate Ship > coins 6",
    "is an Attack even for coins":
      "Pirate Ship; says 1 | Guard Dog; says yes > Pirate Ship > | hand 4 Copper",
  },
  Sailor: {
    "plays one bought Duration":
      "Sailor, Market, 3 Gold; says yes, yes > Sailor, Market, 3 Gold, buy Caravan, buy Caravan > inPlay Sailor, Caravan; gained 2 Caravan",
    "plays a gained one":
      "Sailor, Workshop; says Caravan, yes > Sailor, Workshop > inPlay Sailor, Workshop, Caravan; actions 1",
    "keeps its use if declined":
      "Sailor, Market, 3 Gold; says no, yes > Sailor, Market, 3 Gold, buy Caravan, buy Lighthouse > inPlay Sailor, Lighthouse",
    "with another plays a card once, and then a second":
      "2 Sailor, Market, 3 Gold; says yes, yes > 2 Sailor, Market, 3 Gold, buy Caravan, buy Lighthouse > inPlay 2 Sailor, Caravan, Lighthouse",
    "pays and trashes next turn": "Sailor; deck Estate; says Estate > Sailor, 2 end > coins 2; trash Estate",
    "plays nothing next turn":
      "Sailor; says no, yes > Sailor, 2 end, buy Lighthouse > inPlay none; gained Lighthouse",
    "takes a card from Blockade":
      "Sailor, Blockade; says Caravan, yes > Sailor, Blockade, end > inPlay Sailor, Caravan",
    "opens no Action phase":
      "Sailor, Market, Gold, Smithy; says yes > Sailor, Market, Gold, buy Fishing Village, Smithy > refused 5",
  },
  Salvager: {
    "pays the cost": "Salvager, Duchy > Salvager > coins 5; buys 2; trash Duchy",
    "gives only the Buy with no hand": "Salvager > Salvager > coins 0; buys 2",
  },
  "Sea Chart": {
    "takes a copy of itself":
      "Sea Chart; deck Estate, Sea Chart > Sea Chart > hand Estate, Sea Chart; actions 1",
    "leaves another card": "Sea Chart; deck Estate, Gold > Sea Chart > hand Estate; top Gold",
    "counts an earlier Duration":
      "Lighthouse; deck Sea Chart, 5 Copper, Lighthouse > Lighthouse, 2 end, Sea Chart > hand 5 Copper, Lighthouse",
  },
  "Sea Hag": {
    "swaps the top card for a Curse, while they last":
      "Sea Hag; left 1 Curse | deck Gold | deck Gold > Sea Hag > | discard Gold; top Curse | discard Gold; gained none",
    "shuffles first": "Sea Hag | bare; discard Gold > Sea Hag > | discard Gold; deck Curse",
  },
  "Sea Witch": {
    "draws and curses": "Sea Witch > Sea Witch > hand 2 Copper | gained Curse",
    "sifts next turn":
      "Sea Witch; deck 7 Copper, Gold, Estate; says [Estate, Copper] > Sea Witch, 2 end > hand 4 Copper, Gold | gained Curse",
  },
  Smugglers: {
    "copies a choice of last turn's gains":
      "Workshop, 2 Gold; says Silver | Smugglers; says Silver > Workshop, 2 Gold, buy Gold, Smugglers > | gained Silver",
    "cannot reach $7": "3 Gold | Smugglers > 3 Gold, buy Province, Smugglers > | gained none",
    "looks only to the right":
      "Market, Gold | | Smugglers > Market, Gold, buy Silver, 2 end, Smugglers > | | gained none",
    "ignores gains off that player's turn":
      "Village, Witch, Smugglers > Village, Witch, Smugglers > gained none",
    "forgets the turn before":
      "Market, Gold | deck Smugglers > Market, Gold, buy Silver, 3 end, Smugglers > | gained none",
    "still works in an extra turn":
      "Gold | Outpost; deck Smugglers > Gold, buy Silver, Outpost, end, Smugglers > | gained Silver",
  },
  Tactician: {
    "trades the hand for a large turn":
      "Tactician, Estate > Tactician, 2 end > hand 10 Copper; actions 2; buys 2; inPlay Tactician",
    "discards at once": "Tactician, Estate, Gold > Tactician > hand none; discard Estate, Gold",
    "does nothing with no hand":
      "Tactician > Tactician, 2 end > hand 5 Copper; actions 1; buys 1; inPlay none",
    "works once when throned":
      "Throne Room, Tactician, Estate; says Tactician > Throne Room, 2 end > hand 10 Copper; buys 2",
  },
  "Tide Pools": {
    "draws now": "Tide Pools > Tide Pools > hand 3 Copper; actions 1",
    "discards next turn": "Tide Pools; says [2 Copper] > Tide Pools, 2 end > hand 3 Copper",
    "may discard before a Wharf draws":
      "3 Tide Pools, Wharf; says Tide Pools, Tide Pools, Tide Pools > 3 Tide Pools, Wharf, 2 end > hand 2 Copper",
    "may discard after it": "3 Tide Pools, Wharf; says Wharf > 3 Tide Pools, Wharf, 2 end > hand Copper",
  },
  "Treasure Map": {
    "turns a pair into four Golds":
      "2 Treasure Map > Treasure Map > trash 2 Treasure Map; top 4 Gold, Copper",
    "is lost alone": "Treasure Map > Treasure Map > trash Treasure Map; gained none",
    "pays once when throned":
      "Throne Room, 3 Treasure Map; says Treasure Map > Throne Room > trash 3 Treasure Map; gained 4 Gold",
    "takes what Gold is left": "2 Treasure Map; left 2 Gold > Treasure Map > gained 2 Gold",
  },
  Treasury: {
    "is a card, an Action and a coin": "Treasury > Treasury > hand Copper; actions 1; coins 1",
    "may go back, each copy by itself":
      "2 Treasury; says yes, no > 2 Treasury, end > hand Treasury, 4 Copper",
    "may all go back": "2 Treasury; says yes, yes > 2 Treasury, end > hand 2 Treasury, 3 Copper",
    "stays down after a Victory card is bought":
      "Treasury; says yes > Treasury, Copper, buy Estate > hand 5 Copper",
    "or is gained in the Buy phase":
      "Treasury, Anvil; says Copper, Estate, yes > Treasury, Anvil, end > hand 5 Copper",
    "ignores one gained before":
      "Treasury, Workshop; says Estate, yes > Treasury, Workshop, end > hand Treasury, 4 Copper",
  },
  Warehouse: {
    "draws and discards three":
      "Warehouse, 2 Estate; says [2 Estate, Copper] > Warehouse > hand 2 Copper; actions 1",
    "discards even if it draws less":
      "Warehouse, Gold; bare; deck Silver > Warehouse > hand none; discard Gold, Silver",
  },
  Wharf: {
    "draws now": "Wharf > Wharf > hand 2 Copper; buys 2",
    "draws next turn": "Wharf > Wharf, 2 end > hand 7 Copper; buys 2",
  },
};

it.each(rowsOf(CARDS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

it("leaves no card untested", () => expect(untestedIn("Seaside", CARDS)).toEqual([]));
