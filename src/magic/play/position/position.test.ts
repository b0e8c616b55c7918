import { describe, expect, it } from "vitest";
import { repeated } from "../../../engine/arrays.ts";
import { ALL, attack, block, board, lives, NEXT_TURN, resolved, scene, use } from "../core/scenes.ts";
import { play } from "../testing.ts";
import { outcomeOf } from "./outcome.ts";
import { playPosition } from "./script.ts";

const CENTAUR = "Centaur Courser";
const SPIDER = "Giant Spider";
const ANGEL = "Serra Angel";

it("prints each permanent under its controller by its present name, and each exiled card under its owner", () => {
  const { game } = scene(
    { answers: [SPIDER] },
    [SPIDER, CENTAUR, ANGEL, { name: "Bonesplitter", attachedTo: CENTAUR }],
    resolved("Clone"),
    resolved("Control Magic", CENTAUR),
    resolved("Swords to Plowshares", ANGEL),
    resolved("Pongify", SPIDER),
  );
  const { winner, seats } = outcomeOf(game);
  const isBasic = /^(Plains|Island|Swamp|Mountain|Forest)$/;
  const permanent = (name: string, stats?: string, token = false) => ({ name, token, tapped: false, stats });
  expect(winner).toBeNull();
  expect(
    seats.map((seat) => ({
      ...seat,
      battlefield: seat.battlefield.filter(({ name }) => !isBasic.test(name)),
    })),
  ).toEqual([
    {
      life: 20,
      hand: [],
      graveyard: ["Swords to Plowshares", "Pongify"],
      exile: [],
      battlefield: [permanent(CENTAUR, "5/3"), permanent(SPIDER, "2/4"), permanent("Control Magic")],
    },
    {
      life: 24,
      hand: [],
      graveyard: [SPIDER],
      exile: [ANGEL],
      battlefield: [permanent("Bonesplitter"), permanent("Ape", "3/3", true)],
    },
  ]);
});

describe("answers", () => {
  it("pass over those that do not fit, and keep them for later", () => {
    const played = scene({ answers: ["yes", 2, CENTAUR] }, [SPIDER, CENTAUR], resolved("Duplicant"));
    expect(played.seats[1].exile).toEqual([CENTAUR]);
  });

  it("are not spent on a question with one legal answer", () => {
    const steps = [resolved("Frost Lynx"), resolved("Man-o'-War")];
    const played = scene({ answers: [SPIDER, "Frost Lynx"] }, [SPIDER], ...steps);
    expect(played.seats[1].hand).toEqual([SPIDER]);
  });

  it("number modes as printed, though one has no target", () => {
    expect(scene({ answers: [3] }, [], resolved("Aether Channeler")).seats[0].hand).toEqual(["Plains"]);
  });

  it("give a free spell its mode and target", () => {
    const mine = { library: ["Abrade"], answers: ["yes", 2, "Su-Chi"] };
    const played = scene(mine, ["Chronomaton", "Su-Chi"], resolved("Bloodbraid Elf"));
    expect(played.seats[1].graveyard).toEqual(["Su-Chi"]);
  });

  it("choose what pays a cost", () => {
    const battlefield = ["Cultivator's Caravan", ANGEL, CENTAUR];
    const played = scene({ battlefield, answers: [ANGEL] }, [], use("Cultivator's Caravan"), ALL);
    expect([played.find(ANGEL)?.tapped, played.find(CENTAUR)?.tapped]).toEqual([true, false]);
  });

  it("split and take the piles of Fact or Fiction", () => {
    const library = [ANGEL, SPIDER, CENTAUR, "Clone", "Blaze"];
    const played = scene(
      { library, answers: [1] },
      { answers: [[ANGEL, "Clone"]] },
      resolved("Fact or Fiction"),
    );
    expect(played.seats[0].hand).toEqual([ANGEL, "Clone"]);
  });
});

describe("steps", () => {
  it.each([
    [7, undefined, 6],
    [1, undefined, 0],
    [7, "delve", 0],
  ])("cast Gurmag Angler from %i Swamps with %s, and leave %i cards undelved", (lands, way, left) => {
    const mine = {
      hand: ["Gurmag Angler"],
      battlefield: repeated("Swamp", lands),
      graveyard: repeated("Plains", 6),
    };
    const played = play({ seats: [mine, {}], script: [{ cast: "Gurmag Angler", with: way }, ...ALL] });
    expect(board(played)).toBe("Gurmag Angler 5/5 |");
    expect(played.seats[0].graveyard).toHaveLength(left);
  });

  it("attack and block only when they must", () => {
    expect(lives(scene(["Juggernaut", CENTAUR], [SPIDER], NEXT_TURN))).toEqual([20, 15]);
  });

  it("let a bot play only the seats named", () => {
    const turn = [{ bot: "greedy", seats: [0], until: "next turn" as const }];
    expect(lives(scene([ANGEL], [ANGEL], turn, turn))).toEqual([20, 16]);
  });

  it("stop once there is a winner", () => {
    const played = scene([], { life: 3 }, resolved("Lightning Bolt", "seat 1"), attack(ANGEL));
    expect(played.winner).toBe(0);
  });

  it("are refused by number, with the reason", () => {
    expect(() => scene([ANGEL], [CENTAUR], attack(ANGEL), block(ANGEL, CENTAUR))).toThrow(
      /^step 2: .*has flying/,
    );
  });

  it("refuse at once an X that many lands just fail to pay", () => {
    const battlefield = ["Crypt Rats", "Island", ...repeated("Underground River", 30)];
    const script = [{ activate: "Crypt Rats", x: 31 }];
    expect(() => play({ seats: [{ battlefield }, {}], script })).toThrow("does not pay the mana");
  });
});

it.each([
  [{ seats: [{}, {}, {}] }, "two seats"],
  [{ seats: [{ life: "20" }, {}] }, "seats.0.life"],
  [{ seats: [{ hnad: [] }, {}] }, "seats.0.hnad is not a known key"],
  [{ seats: [{ battlefield: ["Lightning Bolt"] }, {}] }, "not a permanent"],
  [{ seats: [{ battlefield: [{ name: "Rancor", attachedTo: ANGEL }] }, {}] }, "not on the battlefield"],
  [{ seats: [{}, {}], script: [{ dance: true }] }, "A step needs one of these keys"],
  [{ seats: [{}, {}], script: [{ seat: 2, play: "Plains" }] }, "script.0.seat"],
  [{ seats: [{}, {}], script: [{ bot: "wizard" }] }, 'no bot called "wizard"'],
])("names what is wrong with %j", (position, cause) => {
  expect(() => playPosition(position)).toThrow(cause);
});
