import type { EventKind, Turn } from "./account.ts";
import type { Card } from "./card.ts";
import type { Player, PlayState, TableState } from "./state.ts";

/** Adds to the public account a card that all can see, or a number of cards that they cannot. */
export function recount(state: PlayState, player: Player, kind: EventKind, what: Card | number): void {
  if (state.account) append(state.account, player, kind, what);
}

/** Turns are replaced and never changed, so that views and copies of the state can share them. */
function append(account: Turn[], { seat }: Player, kind: EventKind, what: Card | number): void {
  const turn = account.pop();
  if (!turn) return;
  const last = turn.events.at(-1);
  const run = last?.seat === seat && last.kind === kind ? last : null;
  const cards = [...(run?.cards ?? []), ...(typeof what === "number" ? [] : [what.name])];
  const unseen = (run?.unseen ?? 0) + (typeof what === "number" ? what : 0);
  const earlier = run ? turn.events.slice(0, -1) : turn.events;
  account.push({ ...turn, events: [...earlier, { seat, kind, cards, unseen }] });
}

export function countMove({ account }: TableState): void {
  const turn = account.pop();
  if (turn) account.push({ ...turn, moves: turn.moves + 1 });
}

/** Off its owner's turn: whether the table has seen fewer copies go to the discard pile than they own. */
export function couldHold(state: PlayState, player: Player, card: Card): boolean {
  const events = (state.account ?? [])
    .flatMap((turn) => turn.events)
    .filter(({ seat }) => seat === player.seat);
  const discarded = events
    .slice(events.findLastIndex(({ kind }) => kind === "shuffle" || kind === "retrieve") + 1)
    .flatMap(({ kind, cards }) => (kind === "buy" || kind === "gain" || kind === "play" ? cards : []))
    .filter((name) => name === card.name);
  const onTop = Number(player.discard.at(-1) === card);
  return player.hand.length > 0 && (player.owned[card.id] ?? 0) > Math.max(discarded.length, onTop);
}
