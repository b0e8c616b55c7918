/** Why one land and not another. */
import type { Hint } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { casualMove } from "../bots/casual.ts";
import { legalActions } from "../core/actions.ts";
import { coloursMadeBy } from "../core/mana.ts";
import type { ActionMove } from "../core/moves.ts";
import { type Game, type GameObject, objectAt, permanentsOf } from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";
import { COLOUR, namesIn } from "../vocabulary/types.ts";
import { handOf, isLand } from "./changes.ts";
import { settled } from "./trial.ts";

function coloursFrom(sources: readonly GameObject[]): number {
  return sources
    .flatMap((source) => source.abilities.mana.map((ability) => coloursMadeBy(source, ability)))
    .reduce((all, colours) => all | colours, 0);
}

/** Empty unless the land brings a colour that a card in hand is waiting for. */
export function whyColour(game: Game, seat: Seat, land: GameObject): string {
  const [held, brought] = [coloursFrom(permanentsOf(game, seat)), isLand(land) ? coloursFrom([land]) : 0];
  const [first] = handOf(game, seat)
    .toSorted((a, b) => a.card.manaValue - b.card.manaValue)
    .flatMap(({ card }) =>
      card.cost.pips.filter((pip) => !(pip & held) && pip & brought).map((pip) => ({ card, pip })),
    );
  return first
    ? `It makes the ${namesIn(COLOUR, first.pip & brought)[0]} mana that ${first.card.name} needs.`
    : "";
}

function castable(game: Game, seat: Seat): number[] {
  return legalActions(game, seat).flatMap(({ kind, object }) => (kind === "cast" ? object.id : []));
}

export function landHint(known: Knowledge, game: Game, move: ActionMove): Hint {
  const { seat } = known;
  const land = objectAt(game, move.object);
  const after = settled(known, move);
  const next = after.ending || after.turn > game.turn ? null : casualMove(after, seat);
  // Only the spell that is likely to follow, and only if it was in hand before any draw.
  const opened = handOf(game, seat).find(
    ({ id }) => next?.kind === "cast" && next.object === id && !castable(game, seat).includes(id),
  );
  const isSlow = after.objects[objectAt(after, land.id).next]?.tapped;
  const hasChoice = handOf(game, seat).some((other) => isLand(other) && other.card !== land.card);
  const reason = opened
    ? `It gives you the mana for ${opened.card.name}.`
    : isSlow && hasChoice
      ? "It enters tapped, and this is a turn when you can spare the mana."
      : whyColour(game, seat, land) || "A land every turn keeps your mana growing.";
  return { advice: `Play ${land.card.name}`, reason };
}
