import { expect, test } from "vitest";
import { game } from "../../../magic/play/rules.ts";
import { play } from "../../../magic/play/testing.ts";
import { recapOf } from "./story.ts";

const recapAfter = (own, script) =>
  recapOf(game.tableView(play({ game: "magic", seats: [own, {}], script }).game), ["Bot", "You"], 1);

test("the recap sums up the hits of one attack", () => {
  const battlefield = ["Centaur Courser", "Su-Chi", "Llanowar Elves"];
  expect(recapAfter({ battlefield }, [{ attack: battlefield }, { until: "second main" }])).toBe(
    "3 attackers dealt 8 to you.",
  );
});

test("the recap keeps a spell's damage apart from an attack's", () => {
  const own = { hand: ["Lightning Bolt"], battlefield: ["Su-Chi", "Mountain"] };
  const script = [
    { attack: ["Su-Chi"] },
    { until: "second main" },
    { cast: "Lightning Bolt", targets: ["seat 1"] },
    { until: "end step" },
  ];
  expect(recapAfter(own, script)).toBe("Lightning Bolt dealt 3 to you.");
});
