/** What a player is deciding, as plain data: what stands out on the table, and what each tap would do. */

import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import type {
  CardView,
  Id,
  Move,
  PermanentView,
  PlaySeatView,
  PlayTable,
} from "../../../magic/play/public.ts";
import type { Choice as TableChoice } from "../../table/choices.tsx";

export interface Situation {
  readonly table: PlayTable;
  /** Null while the curtain is down. */
  readonly view: PlaySeatView | null;
  readonly seat: Seat;
  /** What each seat is called in a sentence. */
  readonly players: readonly string[];
}

export interface Casting {
  readonly object: Id;
  /** Its place among the object's actions, once it is chosen. */
  readonly action?: number;
  /** The objects for each target, and last those that the cost spends. */
  readonly slots?: readonly (readonly Id[])[];
  readonly split?: readonly number[];
  readonly x?: number;
  /** Set once the player has changed the payment. */
  readonly sources?: readonly Id[];
  readonly isPaying?: boolean;
}

export type Pair = readonly [Id, Id];

/** A move that is being put together. It is forgotten when the game moves on. */
export interface Plan {
  readonly casting?: Casting;
  /** Each attacker with what it attacks, or each blocker with what it blocks. */
  readonly pairs?: readonly Pair[];
  readonly exerted?: readonly Id[];
  /** The creatures that the next tap pairs with something. */
  readonly focus?: readonly Id[];
  /** Places among a question's objects, or the amounts of a division. */
  readonly picks?: readonly number[];
  /** Set once someone behind the curtain has asked to act before the other's turn ends. */
  readonly isResponding?: boolean;
}

export type Outcome =
  | { readonly plan: Plan }
  | { readonly moves: readonly Move[]; readonly warning?: string }
  | { readonly refusal: string }
  | { readonly read: Id };

export interface Mark {
  readonly look: "open" | "chosen" | "paying";
  readonly tag?: string;
}

export interface Link {
  readonly from: Id;
  readonly to: Id;
  readonly kind: "target" | "attack" | "block";
}

/** Its label may hold mana symbols, such as "{T}". */
export type Choice = TableChoice<Outcome>;

export interface Amount {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly set: (value: number) => Plan;
}

export interface Offer {
  readonly card: CardView;
  readonly mark?: Mark;
  readonly outcome: Outcome;
}

export interface Decision {
  readonly prompt: string;
  /** The card that it is about. */
  readonly card?: CardView | null;
  readonly marks?: ReadonlyMap<Id, Mark>;
  readonly links?: readonly Link[];
  /** Without an outcome, a tap opens the card to be read. */
  readonly tap?: (id: Id) => Outcome | undefined;
  /** Cards that are not on the table, or that are there to be read. */
  readonly tray?: readonly Offer[];
  /** These take the place of the hand. */
  readonly options?: readonly Choice[];
  readonly amounts?: readonly Amount[];
  readonly buttons: readonly Choice[];
  /** Why the curtain should be lifted, if it should. To `start` is to pass first, which begins the player's turn. */
  readonly hold?: "look" | "start";
}

export const OPEN: Mark = { look: "open" };
export const CHOSEN: Mark = { look: "chosen" };

export function marked(ids: readonly Id[], mark: Mark): [Id, Mark][] {
  return ids.map((id) => [id, mark]);
}

export function make(move: Move, warning?: string): Outcome {
  return { moves: [move], warning };
}

export const isLand = ({ face }: CardView): boolean => !!face.type?.includes("Land");

export function byCost(a: CardView, b: CardView): number {
  const costOf = (card: CardView): number => (isLand(card) ? -1 : (card.face.manaValue ?? 0));
  return costOf(a) - costOf(b) || Number(a.face.name > b.face.name) - Number(a.face.name < b.face.name);
}

export const isPlayer = (id: Id): boolean => id === 0 || id === 1;

export function permanentAt({ battlefield }: PlayTable, id: Id): PermanentView | undefined {
  return battlefield.find((permanent) => permanent.id === id);
}

export function cardAt({ table, view }: Pick<Situation, "table" | "view">, id: Id): CardView | undefined {
  const question = view?.question ?? table.waiting?.question;
  return [
    table.battlefield,
    table.stack,
    view?.hand ?? [],
    table.exile,
    ...table.players.flatMap(({ graveyard, shown, emblems }) => [graveyard, shown, emblems]),
    question ? [...question.objects, ...question.shown, ...(question.source ? [question.source] : [])] : [],
  ]
    .flat()
    .find((card) => card.id === id);
}

export function nameAt(situation: Situation, id: Id): string {
  return situation.players[id] ?? cardAt(situation, id)?.face.name ?? "";
}

/** Says what is aimed at, for when nothing is left to ask. */
export function aimedAt(situation: Situation, ids: readonly Id[]): string {
  const names = ids.map((id) => nameAt(situation, id)).map((name) => (name === "You" ? "you" : name));
  return ids.length > 0 ? `It targets ${listed(names)}.` : "";
}

/** Whether it can be tapped where it lies. */
export function isOnTable({ table, view }: Situation, id: Id): boolean {
  return (
    isPlayer(id) ||
    [...table.battlefield, ...table.stack, ...(view?.hand ?? [])].some((card) => card.id === id)
  );
}

/** A warning, if harm is aimed at the player's own side or help at the other. */
export function misaimed(situation: Situation, ids: readonly Id[], harms: boolean): string | undefined {
  const { table, seat } = situation;
  const sideOf = (id: Id): Seat | undefined =>
    isPlayer(id) ? id : [...table.battlefield, ...table.stack].find((card) => card.id === id)?.controller;
  const id = ids.find((target) => sideOf(target) === (harms ? seat : 1 - seat));
  if (id === undefined) return undefined;
  if (isPlayer(id)) return harms ? "This is aimed at you." : "This helps your opponent.";
  return `This ${harms ? "harms your own" : "helps your opponent’s"} ${nameAt(situation, id)}.`;
}

/** The one of these that is no blunder to aim at, if there is only one. */
export function evidentTarget(situation: Situation, ids: readonly Id[], harms: boolean): Id[] {
  const sensible = ids.filter((id) => !misaimed(situation, [id], harms));
  return sensible.length === 1 ? sensible : [];
}
