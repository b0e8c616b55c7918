import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import type { Seat, Setup } from "../../engine/game.ts";
import { wholeNumber } from "../../engine/schemas.ts";
import { listed } from "../../engine/words.ts";
import type { Refusal } from "../../protocol/result.ts";
import { coloursNeeded } from "../cards/mana.ts";
import { DECK_SIZE } from "../deck/deck.ts";
import { bots } from "./bots/bots.ts";
import { findCard } from "./cards/catalogue.ts";
import type { Game } from "./core/state.ts";
import type { MagicPlay, PlayTable } from "./public.ts";
import { game } from "./rules.ts";
import { isPublic } from "./views/table.ts";

const LARGEST_DECK = 250;
/** Few games last longer, so it stands for the end in the measure of progress. */
const USUAL_TURNS = 24;

const seatSchema = wholeNumber("A seat", { least: 0, most: 1 });

function refuse(setup: Setup<MagicPlay>): Refusal | null {
  const cards = setup.cards.filter(({ seenIn }) => !seenIn);
  const sizes = [0, 1].map((seat) => cards.filter((card) => card.seat === seat).length);
  if (sizes.some((size) => size < DECK_SIZE || size > LARGEST_DECK))
    return { code: "bad-request", message: `A deck needs from ${DECK_SIZE} to ${LARGEST_DECK} cards.` };
  const unplayable = [...new Set(cards.map(({ name }) => name))].filter((name) => !findCard(name));
  return unplayable.length > 0
    ? { code: "bad-request", message: `${listed(unplayable)} cannot be played here.` }
    : null;
}

/** Only spells that were cast count, so a colour that never showed stays a secret. */
function coloursCast({ log, faces }: PlayTable, caster: Seat): string[] {
  const casts = log.filter(({ kind, seat }) => kind === "cast" && seat === caster);
  return coloursNeeded(casts.flatMap(({ objects: [spell] }) => faces[spell?.name ?? ""] ?? []));
}

export const format: Format<MagicPlay, Game> = {
  game,
  rulesVersion: 1,
  playerCounts: [2],
  hasSecrets: true,
  bots,
  routineMoves: ["pass"],
  loadGameCoach: async () => (await import("./coach/coach.ts")).coach,
  schemas: {
    options: v.object({ chooser: seatSchema, bots: v.pipe(v.array(v.boolean()), v.length(2)) }),
    card: v.object({ seat: seatSchema, name: v.string(), seenIn: v.optional(v.picklist(["draft", "game"])) }),
    seatNote: null,
    tableNote: v.never(),
  },
  refuse,
  progress: ({ turn, ending }) => (ending ? 1 : Math.min(0.95, turn / USUAL_TURNS)),
  result: ({ ending }) =>
    ending && {
      winners: ending.winner === null ? [0, 1] : [ending.winner],
      scores: [0, 1].map((seat) => Number(seat === ending.winner)),
    },
  decks: (table) => (table.ending ? [0, 1].map((seat) => coloursCast(table, seat)) : undefined),
  reveals: (before, after) => after.glimpses > before.glimpses,
  isPublicMove: (state, { kind }) =>
    kind === "answer"
      ? state.question !== null && isPublic(state, state.question)
      : ["pass", "waive", "end-turn", "attack", "block", "concede"].includes(kind),
};
