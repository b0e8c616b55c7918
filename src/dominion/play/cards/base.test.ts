import { expect, it } from "vitest";
import { faultsIn, rowsOf, untestedIn } from "../position/examples.ts";

const CARDS = {
  Adventurer: {
    "digs for two Treasures":
      "Adventurer; deck Gold, Estate, Silver > Adventurer > hand Gold, Silver; discard Estate",
  },
  Artisan: {
    "gains to hand, and puts a card back":
      "Artisan, Estate; says Gold, Market, Estate > Artisan > hand Market; top Estate",
  },
  Bandit: {
    "gains Gold, and spares Copper":
      "Bandit | deck Copper, Silver > Bandit > gained Gold; trash Silver | discard Copper",
  },
  Bureaucrat: { "fills both decks": "Bureaucrat | Duchy, Copper > Bureaucrat > top Silver | top Duchy" },
  Cellar: {
    "draws for each discard": "Cellar, 3 Estate; says [2 Estate] > Cellar > hand Estate, 2 Copper; actions 1",
  },
  Chancellor: { "may discard the deck": "Chancellor; says yes > Chancellor > coins 2; discard 20 Copper" },
  Chapel: { "trashes up to four": "Chapel, 5 Estate; says [5 Estate], [4 Estate] > Chapel > hand Estate" },
  "Council Room": { "draws for all": "Council Room > Council Room > hand 4 Copper; buys 2 | hand Copper" },
  Feast: { "becomes a $5 card": "Feast; says Gold, Duchy > Feast > trash Feast; gained Duchy" },
  Festival: { "draws nothing": "Festival > Festival > actions 2; buys 2; coins 2; hand none" },
  Gardens: { "scores each ten cards": "Gardens; discard 8 Copper > > points 2" },
  Harbinger: {
    "fetches a discard":
      "Harbinger; discard Gold, Estate; says Gold > Harbinger > top Gold; hand Copper; actions 1",
  },
  Laboratory: { "draws two": "Laboratory > Laboratory > hand 2 Copper; actions 1" },
  Library: {
    "draws to seven, past an Action":
      "Library; deck Smithy, Village; says yes, no > Library > hand Village, 6 Copper; discard Smithy",
  },
  Market: { "gives one of each": "Market > Market > hand Copper; actions 1; buys 2; coins 1" },
  Merchant: { "adds to the first Silver": "Merchant, 2 Silver > Merchant, 2 Silver > coins 5; hand Copper" },
  Militia: {
    "cuts hands to three": "Militia | 2 Gold, 3 Estate; says [2 Gold] > Militia > coins 2 | hand 3 Estate",
  },
  Mine: {
    "improves a Treasure in hand":
      "Mine, Copper; says Copper, Gold, Silver > Mine > hand Silver; trash Copper",
  },
  Moat: {
    "draws, and blocks":
      "Village, Moat, Witch | Moat; says yes > Village, Moat, Witch > hand 5 Copper | gained none",
  },
  Moneylender: { "sells a Copper": "Moneylender, Copper; says yes > Moneylender > coins 3; trash Copper" },
  Poacher: {
    "discards for an empty pile":
      "Poacher, Gold; left 0 Curse; says Gold > Poacher > hand Copper; coins 1; actions 1",
  },
  Remodel: {
    "reaches $2 more": "Remodel, Estate; says Duchy, Smithy > Remodel > gained Smithy; trash Estate",
  },
  Sentry: {
    "trashes and discards":
      "Sentry; deck Copper, Curse, Estate; says Curse, Estate > Sentry > trash Curse; discard Estate; actions 1",
  },
  Smithy: { "draws three": "Smithy > Smithy > hand 3 Copper; actions 0" },
  Spy: {
    "decides for each player":
      "Spy; deck Copper, Gold; says no, yes | deck Gold > Spy > top Gold; actions 1 | discard Gold",
  },
  Thief: {
    "may keep what it trashes":
      "Thief; says Gold, Gold | deck Gold, Silver > Thief > gained Gold | discard Silver",
  },
  "Throne Room": { "plays a card twice": "Throne Room, Smithy; says Smithy > Throne Room > hand 6 Copper" },
  Vassal: { "may play the top card": "Vassal; deck Smithy; says yes > Vassal > coins 2; hand 3 Copper" },
  Village: { "gives two Actions": "Village > Village > hand Copper; actions 2" },
  Witch: { "draws and curses": "Witch > Witch > hand 2 Copper | gained Curse" },
  Woodcutter: { "gives a Buy and $2": "Woodcutter > Woodcutter > buys 2; coins 2" },
  Workshop: { "gains up to $4": "Workshop; says Duchy, Smithy > Workshop > discard Smithy" },
};

it.each(rowsOf(CARDS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

it("leaves no card untested", () => expect(untestedIn("Base", CARDS)).toEqual([]));
