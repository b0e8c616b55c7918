/** Finds the abilities that an event triggers (603). They wait in `game.triggered` until a player would get priority. */

import { EVENT, type Triggered } from "../vocabulary/types.ts";
import { copyContext } from "./copy.ts";
import { holds, matches } from "./select.ts";
import {
  type Context,
  contextOf,
  type Game,
  type GameObject,
  type Id,
  NOTHING,
  objectAt,
  objectsAt,
} from "./state.ts";

interface Event {
  readonly bit: number;
  readonly subject: GameObject;
  readonly other: Id;
  readonly amount: number;
}

function fire(game: Game, ability: Triggered, known: Context, { subject, other, amount }: Event): boolean {
  if (!matches(game, ability.subject, subject, known)) return false;
  if (ability.other && !matches(game, ability.other, objectAt(game, other), known)) return false;
  const context = copyContext(known);
  context.subject = subject.id;
  context.other = other;
  context.amount = amount;
  context.condition = ability.condition;
  if (!holds(game, ability.condition, context)) return false;
  game.triggered = [...game.triggered, { ability, context }];
  return true;
}

function offer(game: Game, watcher: GameObject, event: Event): void {
  for (const ability of watcher.abilities.triggered)
    if (ability.events & event.bit && ability.zone === watcher.zone)
      fire(game, ability, contextOf(watcher), event);
}

/** `permanents` is the battlefield as it was, for an event that looks back in time (603.10a). */
export function emit(
  game: Game,
  bit: number,
  subject: GameObject,
  other = NOTHING,
  amount = 0,
  permanents: readonly Id[] = game.battlefield,
): void {
  let event: Event | undefined;
  for (let zone = 0; zone < 3; zone++) {
    for (const id of zone === 0 ? permanents : zone === 1 ? game.exile : game.emblems) {
      const watcher = objectAt(game, id);
      if ((watcher.abilities.events & bit) === 0) continue;
      event ??= { bit, subject, other, amount };
      offer(game, watcher, event);
    }
  }
  if (subject.abilities.events & bit && (subject.zone === "stack" || subject.zone === "graveyard"))
    offer(game, subject, { bit, subject, other, amount });
  if (game.delayed.length === 0) return;
  game.delayed = game.delayed.filter(
    ({ ability, context }) =>
      !(ability.events & bit && fire(game, ability, context, { bit, subject, other, amount })),
  );
}

/** A state trigger waits until its last triggering has left the stack (603.8). */
export function triggerOnState(game: Game, permanent: GameObject): void {
  const { id } = permanent;
  const pending = [...game.triggered, ...objectsAt(game, game.stack)];
  if (pending.some(({ context }) => context?.source === id && context.subject === id)) return;
  offer(game, permanent, { bit: EVENT.state, subject: permanent, other: NOTHING, amount: 0 });
}
