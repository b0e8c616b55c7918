import { range, sumOf } from "../src/engine/arrays.ts";
import { type Chance, seededChance } from "../src/engine/chance.ts";
import { bots } from "../src/magic/play/bots/bots.ts";
import type { Game } from "../src/magic/play/core/state.ts";
import { format } from "../src/magic/play/format.ts";
import { probe } from "../src/magic/play/probe.ts";
import type { Move, PlayTable } from "../src/magic/play/public.ts";
import { game } from "../src/magic/play/rules.ts";
import { runCommand } from "./command.ts";

const GAMES = 200;
const TABLES = [
  ["Against a bot", false, false],
  ["Two people", true, false],
  ["Two people who waive", true, true],
] as const;

function greedy(state: Game, chance: Chance): Move {
  return bots.greedy.choose(game.knowledge(state, game.toAct(state) ?? 0), game.legalMoves(state), chance);
}

/** What `greedy` would do, said as a person says it: an attack from the main phase, and "End turn" for the last pass. */
function personsMove(state: Game, { attack, step, stack, active, waiting }: PlayTable, chance: Chance): Move {
  const move = greedy(state, chance);
  if (move.kind !== "pass" || stack.length > 0 || active !== waiting?.seat || !step.endsWith("main"))
    return move;
  const ahead = game.clone(state);
  while (attack && !ahead.question && !ahead.ending && ahead.turn === state.turn)
    game.apply(ahead, move, chance);
  const planned =
    ahead.question?.kind === "attack" && ahead.turn === state.turn ? greedy(ahead, chance) : move;
  return planned.kind === "attack" && planned.attackers.length > 0 && game.check(state, planned).ok
    ? planned
    : { kind: "end-turn" };
}

/** By the table's gestures. It errs high, since an evident target is chosen for the player. */
function tapsFor(state: Game, { attack, blocks, battlefield }: PlayTable, move: Move): number {
  switch (move.kind) {
    case "play":
      return 1;
    case "cast":
    case "activate":
    case "mana": {
      const ways = game
        .seatView(state, game.toAct(state) ?? 0)
        .actions.filter((action) => action.move.object === move.object);
      return 2 + Number(ways.length > 1) + move.targets.flat().length + move.spent.length;
    }
    case "attack": {
      const [able, chosen] = [
        attack?.creatures.filter(({ whyNot }) => !whyNot).length ?? 0,
        move.attackers.length,
      ];
      const isLone =
        able === 1 && attack?.defenders.length === 1 && !attack.creatures.some(({ canExert }) => canExert);
      return isLone ? 1 : 1 + Math.min(chosen, 1 + able - chosen) + move.exerted.length;
    }
    case "block":
      return (
        1 + move.blocks.length * Math.min(2, battlefield.filter(({ attacking }) => attacking !== null).length)
      );
    case "answer":
      return state.question?.kind === "option" ? 1 : 1 + move.picks.length;
    default:
      // Blocks are chosen in place of this pass.
      return blocks ? 0 : 1;
  }
}

/** Someone with nothing to cast on the other's turn says so once. */
function waived(state: Game, { active, waiting, blocks }: PlayTable, move: Move): Move {
  if (
    move.kind !== "pass" ||
    blocks ||
    !waiting ||
    waiting.seat === active ||
    waiting.window === "end of turn"
  )
    return move;
  return game.seatView(state, waiting.seat).actions.some(({ whyNot }) => !whyNot) ? move : { kind: "waive" };
}

function countGame(
  seed: number,
  isShared: boolean,
  waives: boolean,
): Record<"turns" | "taps" | "passes" | "holds", number> {
  const chance = seededChance(seed);
  const setup = probe.setup(2, chance);
  const state = game.setup({ ...setup, options: { ...setup.options, bots: [false, !isShared] } }, chance);
  let [taps, passes, holds, holder, lookedOn] = [0, 0, 0, -1, -1];
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    if (seat !== holder) holder = -1;
    const table = game.tableView(state);
    const isPerson = isShared || seat === 0;
    const meant = isPerson ? personsMove(state, table, chance) : greedy(state, chance);
    const move = waives ? waived(state, table, meant) : meant;
    const mustSeeDraw = table.step === "first main" && table.active === seat && lookedOn < table.turn;
    if (isShared && holder < 0 && (mustSeeDraw || !format.isPublicMove?.(state, move))) {
      holds++;
      holder = seat;
      if (table.active === seat) lookedOn = table.turn;
    }
    // The hold that begins a turn passes too.
    const isInHold =
      isShared && holder < 0 && table.waiting?.window === "end of turn" && move.kind === "pass";
    const cost = isPerson && !isInHold ? tapsFor(state, table, move) : 0;
    taps += cost;
    if (move.kind === "pass" || move.kind === "waive") passes += cost;
    const checked = game.check(state, move);
    if (!checked.ok) throw new Error(checked.error.message);
    game.apply(state, checked.value, chance);
  }
  return { turns: state.turn, taps, passes, holds };
}

await runCommand(
  "Counts the taps and hand-overs of whole games of Magic, played as `greedy` would.",
  async () => {
    for (const [label, isShared, waives] of TABLES) {
      const games = range(GAMES).map((seed) => countGame(seed, isShared, waives));
      const mean = (key: keyof (typeof games)[number]): string =>
        (sumOf(games, (one) => one[key]) / GAMES).toFixed(1);
      console.log(
        `${label}: ${mean("turns")} turns, ${mean("taps")} taps (${mean("passes")} of them passes), ${mean("holds")} holds`,
      );
    }
  },
);
