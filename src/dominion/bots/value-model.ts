/**
 * The log-odds that one hand beats another, as a sum over cards: a weight for each, one for each pair held
 * together, and one for each card against each of the rival's. Cards are numbered, and `kinds` counts them.
 */
export interface ValueModel {
  readonly kinds: number;
  /** Told of each weight that applies, by its place, and how strongly. */
  readonly visit: (place: number, amount: number) => void;
}

/** Each further copy of a card counts for this much of the one before. */
const FADE = 0.5;

/** A row for each card: its own weight, then one for each other card. */
export function weightCount(kinds: number): number {
  return kinds * (kinds + 1);
}

function shareOf(card: number, hand: readonly number[], before: number): number {
  let share = 1;
  for (let place = 0; place < before; place++) if (hand[place] === card) share *= FADE;
  return share;
}

/** What the cards of a hand add, from place `from` on. Pairs lie on and above the diagonal, rivalries below. */
export function visitCards(
  { kinds, visit }: ValueModel,
  hand: readonly number[],
  from: number,
  rival: readonly number[],
  sign: number,
): void {
  const cell = (row: number, column: number): number => row * (kinds + 1) + 1 + column;
  const shares = hand.map((card, place) => shareOf(card, hand, place));
  const rivalShares = rival.map((card, place) => shareOf(card, rival, place));
  for (let place = from; place < hand.length; place++) {
    const card = hand[place] as number;
    const share = sign * (shares[place] as number);
    visit(cell(card, -1), share);
    for (let earlier = 0; earlier < place; earlier++) {
      const other = hand[earlier] as number;
      visit(cell(Math.min(card, other), Math.max(card, other)), share * (shares[earlier] as number));
    }
    rival.forEach((other, index) => {
      visit(
        cell(Math.max(card, other), Math.min(card, other)),
        Math.sign(card - other) * share * (rivalShares[index] as number),
      );
    });
  }
}

export function visitMatch(model: ValueModel, hand: readonly number[], rival: readonly number[]): void {
  visitCards(model, hand, 0, rival, 1);
  visitCards(model, rival, 0, [], -1);
}
