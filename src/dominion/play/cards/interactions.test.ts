import { expect, it } from "vitest";
import { faultsIn, rowsOf } from "../position/examples.ts";

const RULES = {
  "Losing track": {
    "Watchtower cannot move what Trader has exchanged":
      "Witch | Watchtower, Trader; discard Curse; says Trader, yes, 1 > Witch > trash none | discard Curse, Silver",
    "Trader cannot exchange what Watchtower has trashed":
      "Witch | Watchtower, Trader; says Watchtower, 1, yes > Witch > trash Curse | gained none",
    "a throned Mining Village spares another in play":
      "2 Mining Village, Throne Room; says no, Mining Village, yes, yes > Mining Village, Throne Room > coins 2; trash Mining Village",
    "Replace curses for a card that was trashed, and does not fetch it":
      "Replace, Estate, Watchtower; says Estate, Mill, 1 > Replace > trash Estate, Mill; top Copper | gained Curse",
    "Replace does not move a Trail that was played":
      "Replace, Estate; says Trail, yes > Replace > inPlay Replace, Trail; top Copper",
    "Berserker stays where Watchtower put it":
      "Woodcutter, Gold, Watchtower; says Watchtower, 2 > Woodcutter, Gold, buy Berserker > top Berserker; inPlay Woodcutter, Gold",
    "Watchtower reaches a card that another has covered":
      "2 Gold, Watchtower; says Border Village, Duchy, no, 2 > 2 Gold, buy Border Village > hand Border Village, 4 Copper",
    "a shuffle loses the second Trail":
      "Militia | 2 Trail, 3 Estate; bare; says [2 Trail], yes, yes > Militia > | inPlay Trail; hand Trail, 3 Estate",
    "Tiara cannot fetch an Inn that was shuffled in":
      "Tiara, Gold; discard Inn; says Gold, Inn, [Inn], yes > Tiara, buy Inn > discard Inn",
    "Lurker's Trail comes out of the trash":
      "Lurker; says 1, Trail, yes > Lurker > inPlay Lurker, Trail; gained Trail; trash none; actions 2",
  },
  Durations: {
    "Throne Room stays, and doubles next turn":
      "Throne Room, Wharf; says Wharf > Throne Room, 2 end > hand 9 Copper; buys 3; inPlay Throne Room, Wharf",
    "King's Court leaves with its Duration":
      "King's Court, Merchant Ship; says Merchant Ship > King's Court, 3 end > inPlay none",
    "King's Court triples next turn":
      "King's Court, Fishing Village; says Fishing Village > King's Court, 2 end > actions 4; coins 3",
    "of two Thrones only the one that played it stays":
      "King's Court, Throne Room, Caravan, Wharf; says Throne Room, Caravan, Wharf > King's Court, end > inPlay Throne Room, Caravan, Wharf",
    "Throne Room leaves with an idle Tactician":
      "Throne Room, Tactician; says Tactician > Throne Room, end > inPlay none",
    "Throne Room stays with a Tactician that worked once":
      "Throne Room, Tactician, Estate; says Tactician > Throne Room, end > inPlay Throne Room, Tactician",
    "Vassal does not stay": "Vassal; deck Wharf; says yes > Vassal, end > inPlay Wharf",
    "a throned Haven keeps two cards":
      "Throne Room, Haven, Gold, Silver; says Haven, Gold, Silver > Throne Room, 2 end > hand Gold, Silver, 5 Copper",
    "an old copy leaves while a new one stays":
      "Caravan; deck Copper, Caravan > Caravan, 2 end, Caravan, end > inPlay Caravan",
    "Astrolabe pays though Mandarin moved it":
      "Astrolabe, 2 Silver; says [Astrolabe, 2 Silver] > Astrolabe, 2 Silver, buy Mandarin, 2 end > coins 1; buys 2; inPlay none",
    "last turn's Duration cheapens Peddler":
      "Throne Room, Merchant Ship; says Merchant Ship > Throne Room, 2 end, buy Peddler > coins 0; gained Peddler",
    "a Pirate played by another's gain waits a turn":
      "Pirate; deck Pirate; says Gold, yes > Pirate, 3 end > inPlay Pirate; gained Gold",
    "a Lighthouse played after Corsair is too late":
      "Corsair | Lighthouse, Gold > Corsair, end, Lighthouse, Gold > trash Gold",
    "one played before it protects for as long as Corsair lasts":
      "Lighthouse; deck Gold | Corsair > Lighthouse, end, Corsair, end, Gold > trash none",
    "Corsair takes a Silver that Tiara still plays twice":
      "Corsair | Tiara, Silver; says Silver > Corsair, end, Tiara > coins 4; trash Silver",
    "a throned Blockade holds two cards, and curses twice":
      "Throne Room, Blockade; says Blockade, Silver, Silver | Gold > Throne Room, end, Gold, buy Silver > hand 2 Silver, 5 Copper | gained Silver, 2 Curse",
  },
  Outpost: {
    "its turn does not count in a tie":
      "Duchy; discard Duchy | Outpost; deck 3 Gold; left 1 Province > end, Outpost, end, 3 Gold, buy Province > winners 0, 1",
    "an ordinary turn does": "3 Gold; left 1 Province | 2 Duchy > 3 Gold, buy Province > winners 1",
    "the game ends before its turn":
      "Outpost, 3 Gold; left 1 Province > Outpost, 3 Gold, buy Province > winners 0",
    "its turn ends a Lighthouse":
      "Lighthouse, Outpost | Witch > Lighthouse, Outpost, 2 end, Witch > gained Curse",
    "when it fails it leaves in the next Clean-up, with its Throne Room":
      "Outpost; deck Throne Room, Outpost; says Outpost > Outpost, end, Throne Room, 2 end > inPlay none",
    "when it fails, other Thrones stay":
      "Village, Outpost, Wharf; deck 3 Copper, Village, Throne Room, Outpost, Caravan; says Caravan > Village, Outpost, Wharf, end, Village, Throne Room, Outpost, 2 end > inPlay Throne Room, Caravan",
  },
  "Plays and cards in play": {
    "Bridge counts plays where Goons counts cards":
      "2 Throne Room, Bridge, Goons; says Throne Room, Bridge, Goons > Throne Room, buy Province > coins 0; points 7",
    "Quarry outlasts Mint":
      "Woodcutter, Quarry, Silver > Woodcutter, Quarry, Silver, buy Mint, buy Smithy > gained Mint, Smithy",
    "Talisman does not":
      "Woodcutter, Talisman, 2 Gold > Woodcutter, Talisman, 2 Gold, buy Mint, buy Smithy > gained Mint, Smithy",
    "Tiara doubles Hoard": "Tiara, Hoard; says Hoard, no, no, no > Tiara, buy Estate > gained Estate, 2 Gold",
    "Tiara does not double Talisman":
      "Tiara, Talisman; says Talisman, no, no > Tiara, buy Cellar > gained 2 Cellar",
    "a doubled Bank counts itself once": "Copper, Tiara, Bank; says Bank > Copper, Tiara > coins 7",
    "Talisman's copy is no purchase":
      "Goons, Talisman > Goons, Talisman, buy Silver > points 1; gained 2 Silver",
    "Clerk counts for Conspirator":
      "| Clerk, Oasis, Conspirator; says yes, Copper > end, Oasis, Conspirator > actions 1; coins 5",
  },
  Exchanging: {
    "it is no gain for Monkey":
      "Village, Monkey, Witch | Trader; says yes > Village, Monkey, Witch > hand 4 Copper",
    "it is no gain for Pirate": "Witch, Pirate; says yes | Trader; says yes > Witch > inPlay Witch",
    "Ironworks pays for the card gained":
      "Ironworks, Trader; says Smithy, yes > Ironworks > gained Silver; actions 1; coins 0; left 10 Smithy",
    "Smugglers copies the card gained":
      "2 Gold, Trader; says yes | Smugglers > 2 Gold, buy Duchy, Smugglers > gained Silver | gained Duchy",
    "the last Province goes back, and the game goes on":
      "3 Gold, Trader; left 1 Province; says yes > 3 Gold, buy Province > winners null; left 1 Province",
    "a Silver may be exchanged, to keep it off the deck":
      "Bureaucrat, Trader; says yes > Bureaucrat > discard Silver; left 39 Silver",
    "a Blockade on Curses gives all the Silvers too":
      "Blockade; left 3 Curse, 2 Silver; says Curse | Trader; says yes, yes > Blockade, end, buy Curse > | gained 2 Silver, 2 Curse",
  },
  Passing: {
    "it is no gain":
      "Masquerade, Cache; says Cache, no | Watchtower, Estate; says Estate, 1 > Masquerade > trash none | hand Watchtower, Cache; gained Cache",
    "it is no discard": "Masquerade, Tunnel; says Tunnel, no, yes | Estate > Masquerade > gained Estate",
    "Lighthouse does not stop it":
      "Lighthouse | Masquerade, Curse; says Curse, no > Lighthouse, end, Masquerade > gained Curse",
  },
  Costs: {
    "Remodel sees both costs lowered":
      "Highway, Remodel, Gold; says Gold, Province > Highway, Remodel > gained Province",
    "Swindler turns a free Estate into a Curse":
      "2 Highway, Swindler; says Curse | deck Estate > 2 Highway, Swindler > | gained Curse",
    "Swindler turns Peddler into a Province":
      "Swindler; says Province | deck Peddler > Swindler > | gained Province",
    "Forge adds the lowered costs":
      "Highway, Forge, 2 Silver; says [2 Silver], Duchy > Highway, Forge > gained Duchy",
    "Farmland sees Peddler at its price in the Buy phase":
      "2 Village, 2 Gold, Peddler; says Peddler, Gold > 2 Village, 2 Gold, buy Farmland > gained Farmland, Gold",
    "Quarry narrows Border Village's gain":
      "Quarry, Gold; says Duchy, Market > Quarry, Gold, buy Border Village > gained Border Village, Market",
    "Smugglers goes by the present cost":
      "3 Gold | 2 Highway, Smugglers > 3 Gold, buy Province, 2 Highway, Smugglers > | gained Province",
    "Nomads pays back its price in time":
      "Woodcutter, Silver > Woodcutter, Silver, buy Nomads, buy Estate > gained Nomads, Estate",
  },
  "The order of triggers": {
    "Royal Seal may go before Mint":
      "Royal Seal, Gold; says Royal Seal, yes > Royal Seal, Gold, buy Mint > hand Mint, 4 Copper; trash Royal Seal, Gold",
    "after Mint it is gone": "Royal Seal, Gold; says Mint, yes > Royal Seal, Gold, buy Mint > hand 5 Copper",
    "Sailor may trash after Sea Witch draws":
      "Sailor, Sea Witch; deck 7 Copper, Curse; says Sea Witch, [2 Copper], Curse > Sailor, Sea Witch, 2 end > trash Curse",

    "the last Gold goes to the left":
      "3 Gold; left 1 Gold | | Fool's Gold; says yes | Fool's Gold; says yes > 3 Gold, buy Province > | | gained Gold | gained none",
    "cards discarded together act in the order chosen":
      "Militia | Tunnel, Trail, 3 Estate; says [Tunnel, Trail], yes, no > Militia > | gained Gold; inPlay none",
    "Tunnel's Gold is there for Cellar's shuffle":
      "Cellar, Tunnel, Estate; bare; says [Tunnel], yes > Cellar > discard none; gained Gold",
    "Embargo's Curse comes with a purchase that is exchanged":
      "Embargo, Trader; says Estate, no, yes > Embargo, buy Estate > gained Curse, Silver",
    "gains may chain":
      "Haggler, 2 Gold; says Border Village, Cache > Haggler, 2 Gold, buy Province > gained Province, Border Village, Cache, 2 Copper",
  },
  Reactions: {
    "each of three rivals answers alone":
      "Witch | Moat; says yes | Watchtower; says 2 | Trader; says yes > Witch > left 29 Curse | gained none | top Curse | gained Silver",
    "Moat answers each play of a throned Attack":
      "Throne Room, Witch; says Witch | Moat; says yes, no | > Throne Room > | gained Curse | gained 2 Curse",
    "Guard Dog draws into Minion's reach":
      "Minion; says 2 | Guard Dog, Estate; says yes | Estate > Minion > | discard Estate, 4 Copper | hand Estate",
    "Guard Dog may play the next that it draws":
      "Witch | Guard Dog; deck Guard Dog; says yes, yes > Witch > | inPlay 2 Guard Dog; hand 7 Copper",
    "Diplomat's discard wakes a Tunnel":
      "Militia | Diplomat, Tunnel, 3 Estate; says yes, [Tunnel, 2 Estate], yes, Estate > Militia > | gained Gold; hand Diplomat, 2 Copper",
    "Moat and Diplomat both answer":
      "Witch | Moat, Diplomat, 3 Estate; says Moat, Diplomat, [Moat, 2 Estate] > Witch > | gained none; hand Diplomat, Estate, 2 Copper",
    "Swindler's victim keeps a Trail and gains too":
      "Swindler; says Smithy | deck Trail; says yes > Swindler > trash none | inPlay Trail; gained Smithy",
    "Watchtower takes Torturer's Curse out of the hand":
      "Torturer | Watchtower; says 2, 1 > Torturer > trash Curse | hand Watchtower",
    "every Pirate answers one Treasure":
      "Gold | Pirate; says yes, Gold, yes | 2 Pirate; says yes, yes > Gold, buy Silver > | inPlay Pirate | inPlay 2 Pirate",
    "Lighthouse does not stop a bought Noble Brigand":
      "Lighthouse; deck 5 Copper, Gold | 2 Silver > Lighthouse, end, 2 Silver, buy Noble Brigand > lost Gold | gained Noble Brigand, Gold",
  },
  "Charlatan's Curse": {
    "Bank counts it": "Curse, Bank; with Charlatan > Curse, Bank > coins 3",
    "Venture plays it": "Venture; deck Curse; with Charlatan > Venture > inPlay Venture, Curse; coins 2",
    "Bandit trashes it": "Bandit; with Charlatan | deck Curse > Bandit > trash Curse",
    "Pirate answers it": "Charlatan | Pirate; says yes > Charlatan > | inPlay Pirate",
    "Ironworks pays for it": "Ironworks; with Charlatan; says Curse > Ironworks > coins 1",
    "Mine improves it": "Mine, Curse; with Charlatan; says Curse, Silver > Mine > hand Silver",
    "Mountebank still knows it": "Mountebank; with Charlatan | Curse; says yes > Mountebank > | gained none",
    "Ambassador returns it":
      "Ambassador, Curse; with Charlatan; says 1 > Ambassador, end, buy Curse > lost Curse | gained 2 Curse",
    "Jack of All Trades cannot trash it":
      "Jack of All Trades, Curse; with Charlatan; says no, Curse > Jack of All Trades > trash none",
  },
  "Private piles": {
    "a rival's cannot be bought from": "2 Gold | owns Smithy > 2 Gold, buy Smithy > refused 3",
    "Lurker trashes from its own":
      "Lurker; owns Village; says 1, Smithy, Village | owns Smithy > Lurker > trash Village",
    "Lurker gains any Action from the trash":
      "Village, Swindler, Lurker; says 2 | owns Market; deck Market; left 0 Market, 0 Duchy > Village, Swindler, Lurker > gained Market",
    "Masquerade passes their cards, but not the pile":
      "Masquerade, Smithy; owns Smithy; says Smithy, no | Estate, 2 Silver; says Estate > Masquerade, end, Smithy, 2 Silver, buy Smithy > refused 6",
    "Swindler hands over from the victim's":
      "Swindler; owns Smithy; says Smithy, Militia | owns Militia, Gardens; deck Gardens > Swindler > | gained Militia",
    "Swindler hands over nothing from its own":
      "Swindler; owns Smithy | deck Smithy > Swindler > trash Smithy | gained none",
    "Ambassador returns to its own, and rivals gain from theirs":
      "Ambassador, Smithy; owns Smithy; says 1 | | owns Smithy > Ambassador > lost Smithy | gained none | gained Smithy",
    "Ambassador cannot return to a rival's":
      "Ambassador, Smithy; says 1 | owns Smithy > Ambassador > hand Smithy | gained Smithy",
    "Embargo cannot go on a rival's":
      "Embargo; says Smithy, Estate | owns Smithy; hand 2 Silver > Embargo, buy Estate, 2 Silver, buy Smithy > gained Estate, Curse | gained Smithy",
    "Embargo on its own spares a rival's of that name":
      "Embargo, Silver; owns Smithy; says Smithy | 2 Silver; owns Smithy > Embargo, Silver, buy Smithy, 2 Silver, buy Smithy > gained Smithy, Curse | gained Smithy",
    "Smugglers cannot copy from a rival's":
      "2 Silver; owns Smithy | Smugglers > 2 Silver, buy Smithy, Smugglers > | gained none",
    "Smugglers copies from its own":
      "2 Silver; owns Smithy | Smugglers; owns Smithy > 2 Silver, buy Smithy, Smugglers > | gained Smithy",
    "Trade Route has a token on each":
      "2 Silver; owns Gardens | Trade Route; owns Trade Route > 2 Silver, buy Gardens, Trade Route > coins 1",
    "Duchess comes only to her pile's owner":
      "2 Gold; says yes | 2 Gold; owns Duchess; says yes > 2 Gold, buy Duchy, 2 Gold, buy Duchy > gained Duchy | gained Duchy, Duchess",
    "City counts a rival's": "City | owns Smithy; left 0 Smithy > City > hand 2 Copper",
    "Mint cannot copy from a rival's": "Mint, Bank; says Bank | owns Bank > Mint > gained none",
    "Trader cannot exchange a card with no pile to go to":
      "Thief, Trader; says Bank, yes | owns Bank; deck Bank, Estate > Thief > gained Bank",
  },
};

it.each(rowsOf(RULES))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));
