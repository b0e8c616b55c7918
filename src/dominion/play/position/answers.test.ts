import { expect, it } from "vitest";
import { faultsIn, rowsOf } from "./examples.ts";
import { playPosition } from "./script.ts";

const FORMS = {
  "A yes": {
    "may be the card's name": "Witch | Moat; says Moat > Witch > | gained none",
    "may be the name of the one card to choose": "Baron, Estate; says Estate > Baron > coins 4",
    "may come before a name": "Stables, Copper, Gold; says yes, Gold > Stables > discard Gold",
    "may come before a list": "Mill, Gold, Silver; says yes, [Gold, Silver] > Mill > hand Copper",
    "may come before an option": "Witch | Watchtower; says yes, 2 > Witch > | top Curse",
    "takes all of a kind": "Counting House; discard 3 Copper; says yes > Counting House > hand 3 Copper",
  },
  "Several picks": {
    "may be names in a row":
      "Militia | Gold, Silver, 3 Estate; says Gold, Silver > Militia > | hand 3 Estate",
    "may be options in a row": "Pawn; says 4, 3 > Pawn > coins 1; buys 2",
    "may be a count": "Counting House; discard 3 Copper; says 2 > Counting House > hand 2 Copper",
    "may be a count after the only card": "Ambassador, 2 Estate; says Estate, 2 > Ambassador > hand none",
    "may be a list after the only card":
      "Ambassador, 2 Estate; says Estate, [2 Estate] > Ambassador > hand none",
    "may be none after the only card": "Ambassador, 2 Estate; says Estate, no > Ambassador > hand 2 Estate",
    "may leave out the last of an order":
      "Rabble | deck Curse, Estate, Duchy; says [Duchy, Estate] > Rabble > | top Duchy, Estate, Curse",
  },
  "A name": {
    "may be a list of one": "Workshop; says [Silver] > Workshop > gained Silver",
    "puts a Reaction first and uses it":
      "Witch | Watchtower, Trader; says Trader, 1 > Witch > trash none | gained Silver",
    "puts it first and is declined": "Witch | Watchtower, Trader; says Trader, no, 2 > Witch > | top Curse",
  },
  "An answer": {
    "waits for the question that it fits":
      "Village, Steward, Workshop; says Silver, 2 > Village, Steward, Workshop > coins 2; gained Silver",
    "is not used on a question with one answer":
      "Remodel, Estate; says Estate > Remodel > trash Estate; discard Estate",
    "is not used on a Reaction that is not in hand":
      "Village, Witch, Vault; says [] | 2 Gold; deck Moat; says yes > Village, Witch, Vault > | hand Moat; gained Curse",
    "may be left over": "Smithy; says yes, 3, Gold, [Estate] > Smithy > hand 3 Copper",
  },
};

it.each(rowsOf(FORMS))("%s", (_, example) => expect(faultsIn(example)).toEqual([]));

function afterPlaying(hand, answers) {
  return playPosition({ seats: [{ hand, answers }, {}], script: [{ play: hand[0] }] });
}

it("takes the name of a card that is not in the game", () => {
  expect(afterPlaying(["Wishing Well"], ["Smithy"]).seats[0].hand).toEqual(["Copper"]);
});

it("leaves only the cards to `casual` after a bare yes, and lists the question", () => {
  expect(afterPlaying(["Mill", "Gold", "Gold"], [])).toMatchObject({ coins: 0 });
  expect(afterPlaying(["Mill", "Gold", "Gold"], ["yes"])).toMatchObject({
    coins: 2,
    unanswered: [expect.stringMatching(/^seat 0: Mill: /)],
  });
});

it.each([
  "Smithy > Smithy > hand 2 Copper",
  "Smithy > Smithy > | gained Curse",
  "Smithy > Smithy > top Gold",
  "Smithy > Smithy > left 9 Smithy",
  "Smithy > Smithy > cions 0",
  "Smithy > Smithy > refused 1",
  "Smithy > 2 Smithy > refused 1",
  "Smithy > Smithy >",
  "Workshop > Workshop > actions 0",
])("the shorthand finds fault with %s", (example) => expect(faultsIn(example)).toHaveLength(1));
