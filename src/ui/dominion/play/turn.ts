/** The controls of a turn in which no card is asking anything. */
import type { DominionPlay, PlayTable, Purchase } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Own } from "../../../protocol/draft.ts";
import { type ButtonControl, type CardControl, type Controls, hasGlow, NO_CONTROLS } from "./controls.ts";

function stillToPlay(names: readonly string[]): string | undefined {
  return names.length > 0 ? `You can still play ${listed(names)}.` : undefined;
}

/** Copper and Curse can always be bought, which is no reason to light them. */
const UNWANTED: ReadonlyMap<string, string> = new Map([
  ["Copper", "It is free, but it uses up a Buy."],
  ["Curse", "It is free, but it uses up a Buy and loses you a point."],
]);

function cursesFor(card: string, { shared, seats, active }: PlayTable): number {
  const pile = [...shared, ...at(seats, active).piles].find(({ name }) => name === card);
  const embargoes = pile?.tokens.find(({ name }) => name === "Embargo")?.copies ?? 0;
  return Math.min(embargoes, shared.find(({ name }) => name === "Curse")?.left ?? 0);
}

function purchaseControl(
  { card, move, loses }: Purchase,
  table: PlayTable,
  unplayed: string | undefined,
): CardControl {
  const curses = cursesFor(card, table);
  const doubts = [UNWANTED.get(card), unplayed].filter(Boolean);
  const warning = [
    loses && "This ends the game, and you are behind.",
    curses > 0 && `Embargo will give you ${count(curses, "Curse")}.`,
    ...doubts,
  ]
    .filter(Boolean)
    .join(" ");
  return { outcome: { move, warning }, look: doubts.length > 0 ? undefined : "open" };
}

export function turnControls(table: PlayTable, { view, moves }: Own<DominionPlay>): Controls {
  const playable = moves.flatMap((move) => (move.kind === "play" ? [move.card] : []));
  const isAction = (name: string): boolean =>
    table.faces.some((face) => face.name === name && face.types.includes("Action"));
  const actions = playable.filter(isAction);
  // A Treasure ends the playing of Actions, and a purchase that of Treasures.
  const wasted = stillToPlay(actions);
  const unplayed = wasted ?? stillToPlay(view.playedAlone);
  const playControl = (card: string): CardControl => ({
    outcome: { move: { kind: "play", card }, warning: isAction(card) ? undefined : wasted },
    look: isAction(card) || (!wasted && view.playedAlone.includes(card)) ? "open" : undefined,
  });
  const piles = new Map(
    view.purchases.map((purchase) => [purchase.card, purchaseControl(purchase, table, unplayed)]),
  );
  const buttons: ButtonControl[] = [
    {
      label: "End turn",
      outcome: { move: { kind: "end-turn" }, warning: view.leftToDo ?? undefined },
      isPrimary: !unplayed && !hasGlow(piles),
    },
  ];
  if (moves.some(({ kind }) => kind === "play-treasures"))
    buttons.push({
      label: "Play Treasures",
      hint: `+$${view.coinsInReach - table.coins}`,
      outcome: { move: { kind: "play-treasures" }, warning: wasted },
    });
  return { ...NO_CONTROLS, hand: new Map(playable.map((card) => [card, playControl(card)])), piles, buttons };
}
