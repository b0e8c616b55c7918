/** Why a card is worth drafting, by the model that the expert drafts with. */
import { at, bestOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { gainOf, type Hands, opponentsGain, type Unit } from "../bots/evaluation.ts";
import { isFiveTwo, type Pile, type Role } from "../cards/pile.ts";
import { isShared } from "../grid/public.ts";

/** What each role does, the most telling first. */
const USES: readonly (readonly [Role, string])[] = [
  ["junker", "fills the others’ decks with junk"],
  ["trasher", "clears out your starting cards"],
  ["attack", "slows the others down"],
  ["draw", "draws cards"],
  ["village", "lets you play several Actions a turn"],
  ["gainer", "gains cards without a Buy"],
  ["points", "scores points"],
  ["coins", "brings in coins"],
  ["buy", "gives a Buy"],
  ["sifter", "gets you past weak cards"],
  ["defence", "guards against Attacks"],
];

/** In the evaluation's units, how much one card must add to another for the two to be named together. */
const NOTABLE = 0.25;

/** The card of the seat's hand that this one gains most by, if any does much for it. */
function partnerOf(card: Pile, seat: Seat, hands: Hands, unit: Unit): Pile | null {
  const hand = at(hands, seat).filter((held) => held.name !== card.name);
  if (hand.length === 0) return null;
  const gain = gainOf([card], seat, hands, unit);
  const added = (held: Pile): number =>
    gain -
    gainOf(
      [card],
      seat,
      hands.with(
        seat,
        at(hands, seat).filter(({ name }) => name !== held.name),
      ),
      unit,
    );
  const best = bestOf(hand, added);
  return added(best) > NOTABLE ? best : null;
}

/** A grid's line has several cards, so there the reason names the one that it means. */
export function whyTake(card: Pile, seat: Seat, hands: Hands, unit: Unit = "piles"): string {
  const it = unit === "copies" ? card.name : "It";
  if (isFiveTwo(card)) return "Opening with $5 suits the cards that you have.";
  const [own, theirs] = [gainOf([card], seat, hands, unit), opponentsGain([card], seat, hands, unit)];
  if (theirs > 2 * Math.max(0, own) + NOTABLE)
    return `${it} would do far more for an opponent than for you, so keep it from them.`;
  const lacks = (role: Role): boolean => !at(hands, seat).some(({ roles }) => roles.includes(role));
  const uses = USES.filter(([role]) => card.roles.includes(role));
  const [role, use] = uses.find(([other]) => lacks(other)) ?? uses[0] ?? [];
  const partner = partnerOf(card, seat, hands, unit);
  if (!role) return `${it} adds most to what you have.`;
  const whose = partner && unit === "copies" && isShared(partner) ? "the shared" : "your";
  if (partner) return `${it} ${use}, and goes well with ${whose} ${partner.name}.`;
  if (at(hands, seat).length > 0 && lacks(role)) return `${it} ${use}, which none of your cards does yet.`;
  return `${it} ${use}, and adds most to your chances.`;
}

export function whyDeny(card: Pile, seat: Seat, hands: Hands): string {
  const opponent = bestOf(
    [...hands.keys()].filter((other) => other !== seat),
    (other) => gainOf([card], other, hands),
  );
  const partner = partnerOf(card, opponent, hands, "piles");
  return partner
    ? `It would go well with their ${partner.name}.`
    : "It is likely to do more for an opponent than for you.";
}
