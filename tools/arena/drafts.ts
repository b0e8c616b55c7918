import { leadOf } from "../../src/dominion/bots/evaluation.ts";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { KINGDOM_SIZE } from "../../src/dominion/play/public.ts";
import { DEFAULT_POOL } from "../../src/dominion/pool.ts";
import type { DominionDraft, Layout } from "../../src/dominion/table/layout.ts";
import { at, repeated } from "../../src/engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../src/engine/chance.ts";
import type { Seat } from "../../src/engine/game.ts";
import { looksSame } from "../../src/engine/names.ts";
import { listed } from "../../src/engine/words.ts";
import { allCards } from "../../src/magic/deck/deck.ts";
import { suggestDecks } from "../../src/magic/deck/suggest.ts";
import type { MagicDraft } from "../../src/magic/draft.ts";
import { PACKS } from "../../src/magic/grid/public.ts";
import { rateCards } from "../../src/magic/ratings/rate.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { DEFAULT_OPTIONS } from "../../src/magic/winston/public.ts";
import { readCardFile } from "../reference/read.ts";
import type { DraftSpec, Outcome } from "./play.ts";

export function magicSpec(cardFile: string | undefined): DraftSpec<MagicDraft> {
  const cards = cardFile
    ? rateCards(readCardFile(cardFile).filter((card) => !card.type?.startsWith("Basic")))
    : starterCube;
  return {
    measure: "ends with the best deck, as the app's deck judge sees it",
    setup: (players) => ({
      players,
      cards,
      options: { ...DEFAULT_OPTIONS, packs: PACKS.usual, firstSeat: 0 },
    }),
    outcome(_table, { pool }): Outcome {
      const { deck, score } = at(suggestDecks(pool), 0);
      return { score, cards: pool.map(({ name }) => name), deck: allCards(deck).map(({ name }) => name) };
    },
    isDecision: (move) => move.kind !== "keep",
  };
}

/** Each draft reads the options that it has. */
const OPTIONS = { ...DEFAULT_POOL, firstSeat: 0, repeat: false };

function draftedBy({ seats, ending }: Layout, seat: Seat): Pile[] {
  const { piles, opening } = at(seats, seat);
  const cards = piles.flatMap(({ pile, copies }) => repeated(pile, ending === "grid" ? copies : 1));
  return opening === "5/2" ? [...cards, FIVE_TWO] : cards;
}

/** The piles of sets such as "Seaside, Prosperity", each in its latest edition. */
export function pilesOfSets(names: string): Pile[] {
  const sets = [...new Set(kingdom.map(({ set }) => set))];
  const asked = names.split(",").map((name) => {
    const set = sets.find((known) => looksSame(known, name.trim()));
    if (!set) throw new Error(`There is no set called "${name.trim()}". There are ${listed(sets)}.`);
    return set;
  });
  const latest = (set: string): number =>
    Math.max(...kingdom.flatMap((pile) => (pile.set === set ? pile.editions : [])));
  return kingdom.filter(
    ({ set, editions, members }) => asked.includes(set) && !members && editions.includes(latest(set)),
  );
}

/** The piles asked for, made up to ten from the pool. */
export function randomKingdom(required: readonly string[], pool: readonly Pile[], chance: Chance): Pile[] {
  const others = pool.filter(({ name }) => !required.includes(name));
  const asked = required.flatMap((name) => kingdom.filter((pile) => pile.name === name));
  return [...asked, ...drawAtRandom(others, KINGDOM_SIZE - required.length, chance)];
}

export function dominionSpec(pool: readonly Pile[]): DraftSpec<DominionDraft> {
  return {
    measure: "ends with the best cards, as the bots' own judge sees them",
    setup: (players) => ({ players, cards: pool, options: OPTIONS }),
    outcome({ layout }, _view, seat): Outcome {
      if (!layout) throw new Error("The draft is not over.");
      const hands = layout.seats.map((_, other) => draftedBy(layout, other));
      return {
        score: leadOf(seat, hands, layout.ending === "grid" ? "copies" : "piles"),
        cards: at(hands, seat).map(({ name }) => name),
      };
    },
    isDecision: () => true,
  };
}
