import { range, repeated } from "../../engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../engine/chance.ts";
import type { AnyMove, Setup } from "../../engine/game.ts";
import type { Probe } from "../../engine/probe.ts";
import { BASIC_LANDS, CUBE_CARDS } from "./cards/catalogue.ts";
import { BOTH_SEATS, type Game, makeObject, objectsAt } from "./core/state.ts";
import type { MagicPlay, PlaySeatView, PlayTable } from "./public.ts";
import type { Card } from "./vocabulary/types.ts";

const PLACES = new Map([...CUBE_CARDS, ...BASIC_LANDS].map(({ name }, place) => [name, place]));

/** 24 cards that two colours can cast, and 16 basic lands. */
export function randomDeck(chance: Chance): Card[] {
  const places = drawAtRandom(range(5), 2, chance);
  const colours = places.reduce((bits, place) => bits | (1 << place), 0);
  const castable = CUBE_CARDS.filter(({ cost }) => cost.pips.every((pip) => pip & colours));
  return [
    ...drawAtRandom(castable, 24, chance),
    ...places.flatMap((place) => repeated(BASIC_LANDS[place] as Card, 8)),
  ];
}

const act = (kind: string, object: number, details: object = {}): AnyMove => ({
  kind,
  object,
  index: 0,
  way: "",
  targets: [],
  split: [],
  x: 0,
  spent: [],
  sources: [],
  ...details,
});

function illegalAtPriority(
  { step, active, stack, players, battlefield, waiting }: PlayTable,
  { hand }: PlaySeatView,
): AnyMove[] {
  const seat = waiting?.seat ?? 0;
  const isMain = active === seat && stack.length === 0 && step.endsWith("main");
  const own = battlefield.filter(({ controller }) => controller === seat);
  const mostMana =
    2 * own.filter(({ tapped }) => !tapped).length +
    (players[seat]?.pool.length ?? 0) +
    (players[seat]?.graveyard.length ?? 0);
  return [
    { kind: "answer", picks: [0] },
    { kind: "block", blocks: [] },
    ...hand.flatMap(({ id, face: { type = "", text = "", manaValue = 0 } }) => {
      const isQuick = type.includes("Instant") || /\bFlash\b/.test(text);
      const cannotPlay = !type.includes("Land") || !isMain || players[seat]?.landsPlayed;
      const cannotCast = type.includes("Land") || (!isMain && !isQuick) || manaValue > mostMana + 3;
      return [
        ...(cannotPlay ? [act("play", id)] : []),
        ...(cannotCast ? [act("cast", id)] : []),
        act("cast", id, { targets: [[id]] }),
      ];
    }),
    ...battlefield.filter(({ controller }) => controller !== seat).map(({ id }) => act("activate", id)),
  ];
}

function illegalMoves(table: PlayTable, view: PlaySeatView): AnyMove[] {
  const { question } = view;
  if (!question) return illegalAtPriority(table, view);
  const { battlefield, active } = table;
  const unfit = battlefield.filter(
    ({ kind, tapped, isSummoningSick, controller }) =>
      kind !== "creature" || tapped || isSummoningSick || controller !== active,
  );
  const blocks = battlefield.flatMap((blocker) =>
    battlefield
      .filter(
        ({ attacking, keywords }) =>
          attacking === null ||
          blocker.tapped ||
          keywords.includes("menace") ||
          (keywords.includes("flying") &&
            !blocker.keywords.some((keyword) => keyword === "flying" || keyword === "reach")),
      )
      .slice(-3)
      .map(({ id }) => ({ kind: "block", blocks: [[blocker.id, id]] })),
  );
  return [
    { kind: "pass" },
    { kind: "answer", picks: range(question.most + 2) },
    ...unfit.map(({ id }) => ({ kind: "attack", attackers: [[id, 1 - active]], exerted: [] })),
    ...blocks,
  ];
}

export const probe: Probe<MagicPlay, Game> = {
  setup: (players, chance): Setup<MagicPlay> => ({
    players,
    options: { chooser: chance.below(2), bots: [false, chance.below(2) === 0] },
    cards: [0, 1].flatMap((seat) => randomDeck(chance).map(({ name }) => ({ seat, name }))),
  }),
  census: (game) =>
    objectsAt(game, [
      ...game.players.flatMap(({ library, hand, graveyard }) => [...library, ...hand, ...graveyard]),
      ...game.battlefield,
      ...game.stack,
      ...game.exile,
    ])
      .filter(({ isToken }) => !isToken)
      .map(({ printed, owner }) => 2 * (PLACES.get(printed.name) ?? -1) + owner),
  illegalMoves,
  slowBots: ["strong", "expert"],
  disguise(game, seat, chance): void {
    const viewers = seat === null ? BOTH_SEATS : 1 << seat;
    for (const { library, hand } of game.players) {
      const unseen = objectsAt(game, [...library, ...hand]).filter(
        ({ seenBy }) => (seenBy & viewers) !== viewers,
      );
      drawAtRandom(unseen, unseen.length, chance).forEach(({ printed }, place) => {
        const { id, owner, zone, seenBy } = unseen[place] as (typeof unseen)[number];
        game.objects[id] = { ...makeObject(id, printed, owner, zone), seenBy };
      });
    }
  },
};
