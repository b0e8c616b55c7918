/** Casting a spell or using an ability: its way, its targets, what it spends, X and the payment. */
import { groupBy, sumOf } from "../../../engine/arrays.ts";

import type { ActionView, Id } from "../../../magic/play/public.ts";
import {
  type Amount,
  aimedAt,
  type Casting,
  CHOSEN,
  type Choice,
  cardAt,
  type Decision,
  evidentTarget,
  isOnTable,
  make,
  marked,
  misaimed,
  nameAt,
  OPEN,
  type Outcome,
  type Plan,
  permanentAt,
  type Situation,
} from "./decision.ts";

/** One choice of objects: a target, or what the cost spends. */
interface Slot {
  readonly ids: readonly Id[];
  readonly chosen: readonly Id[];
  readonly most: number;
  readonly isEnough: boolean;
  readonly prompt: string;
}

const VERBS = { play: "Play", cast: "Cast", activate: "Activate", mana: "Activate" } as const;
const SPENDING = {
  sacrifice: "sacrifice",
  discard: "discard",
  exile: "exile",
  tap: "tap",
  return: "return to your hand",
};

export function actionsOf({ view }: Situation, object: Id): ActionView[] {
  return view?.actions.filter(({ move }) => move.object === object) ?? [];
}

export const isUsable = ({ whyNot }: ActionView): boolean => whyNot === null;

/** What leaves no choice but a blunder is chosen already. */
function slotsOf(situation: Situation, { targets, spending }: ActionView, made: Casting["slots"]): Slot[] {
  const slots = targets.map(({ ids, least, most, harms }, place): Slot => {
    const forced = ids.length === least && !misaimed(situation, ids, harms) ? ids : [];
    const isSingle = targets.length === 1 && least === 1 && most === 1;
    const chosen = made?.[place] ?? (isSingle ? evidentTarget(situation, ids, harms) : forced);
    const what =
      most > 1 ? `${least < most ? "up to " : ""}${most} targets` : `${place > 0 ? "the next" : "a"} target`;
    return { ids, chosen, most, isEnough: chosen.length >= least, prompt: `Tap ${what}.` };
  });
  if (!spending) return slots;
  const { ids, action, amount, totalPower } = spending;
  const chosen = made?.[slots.length] ?? (ids.length === (amount || 1) ? ids : []);
  const power = sumOf(chosen, (id) => permanentAt(situation.table, id)?.stats?.[0] ?? 0);
  const spent = totalPower
    ? {
        most: ids.length,
        isEnough: power >= totalPower,
        prompt: `Choose creatures with ${totalPower} power in all.`,
      }
    : {
        most: amount,
        isEnough: chosen.length === amount,
        prompt: `Choose ${amount} to ${SPENDING[action]}.`,
      };
  return [...slots, { ids, chosen, ...spent }];
}

/** The slots after a tap, which fills the open one, takes a choice back, or replaces a lone choice. */
function slotsAfter(slots: readonly Slot[], open: Slot | undefined, id: Id): Casting["slots"] {
  const put = (slot: Slot, ids: readonly Id[]): Casting["slots"] =>
    slots.map((other) => (other === slot ? ids : other.chosen));
  if (open?.ids.includes(id) && !open.chosen.includes(id)) return put(open, [...open.chosen, id]);
  const holder = slots.findLast(({ chosen }) => chosen.includes(id));
  if (holder)
    return put(
      holder,
      holder.chosen.filter((other) => other !== id),
    );
  const lone = slots.find(({ ids, most }) => most === 1 && ids.includes(id));
  return lone && put(lone, [id]);
}

function evenSplit(total: number, parts: readonly Id[]): number[] {
  return parts.map((_, place) => Math.floor((total + parts.length - 1 - place) / parts.length));
}

/** A number for each name among the sources. */
function paymentAmounts(
  situation: Situation,
  casting: Casting,
  { sources }: ActionView,
  paying: readonly Id[],
): Amount[] {
  return [...groupBy(sources, (id) => nameAt(situation, id))].map(([label, ids]) => ({
    label,
    value: ids.filter((id) => paying.includes(id)).length,
    least: 0,
    most: ids.length,
    set: (value) => ({
      casting: { ...casting, sources: [...paying.filter((id) => !ids.includes(id)), ...ids.slice(0, value)] },
    }),
  }));
}

function aiming(situation: Situation, casting: Casting, action: ActionView, cancel: Choice): Decision {
  const { table, seat } = situation;
  const { object, isPaying } = casting;
  const planWith = (change: Partial<Casting>): Plan => ({ casting: { ...casting, ...change } });
  const slots = slotsOf(situation, action, casting.slots);
  const open =
    slots.find(({ isEnough }) => !isEnough) ??
    slots.find(({ chosen, most, ids }) => chosen.length < Math.min(most, ids.length));
  const targets = action.targets.map((_, place) => slots[place]?.chosen ?? []);
  const spent = slots[targets.length]?.chosen ?? [];
  const divided = action.targets[0]?.divides ?? 0;
  const parts = (divided > 0 && targets[0]) || [];
  const split = casting.split ?? evenSplit(divided, parts);
  const x = casting.x ?? action.greatestX ?? action.move.x;
  const payment = action.payments[action.greatestX === null ? 0 : x];
  const paying = casting.sources ?? payment?.sources ?? [];
  const isDivided = sumOf(split, (amount) => amount) === divided;
  const isReady = slots.every(({ isEnough }) => isEnough) && isDivided && (casting.sources?.length ?? 1) > 0;

  const tap = (id: Id): Outcome | undefined => {
    // A tap on a target that was chosen for the player agrees with it.
    const agrees = !casting.slots && !open && targets.flat().includes(id);
    const after = agrees ? slots.map(({ chosen }) => chosen) : slotsAfter(slots, open, id);
    if (after) return { plan: planWith({ slots: after, split: undefined }) };
    if (id === object) return cancel.outcome ?? undefined;
    if (situation.view?.hand.some((card) => card.id === id) && !situation.view.question)
      return { plan: { casting: { object: id } } };
    if (!open && canChangePayment && action.sources.includes(id))
      return { plan: planWith({ isPaying: true }) };
    if (actionsOf(situation, id).some(isUsable) && !open && !situation.view?.question)
      return { plan: { casting: { object: id } } };
    return open && { refusal: `${nameAt(situation, id)} cannot be chosen for this.` };
  };
  const canChangePayment =
    paying.length > 0 &&
    action.sources.length > (payment?.sources.length ?? 0) &&
    new Set(action.sources.map((id) => nameAt(situation, id))).size > 1;
  const amounts: Amount[] = (parts.length > 1 ? parts : []).map((id, place) => ({
    label: nameAt(situation, id),
    value: split[place] ?? 1,
    least: 1,
    most: divided - parts.length + 1,
    // Between two targets, one's gain is the other's loss.
    set: (value) =>
      planWith({
        split: split.map((amount, other) =>
          other === place ? value : parts.length === 2 ? divided - value : amount,
        ),
      }),
  }));
  if (action.greatestX !== null)
    amounts.push({
      label: "X",
      value: x,
      least: 0,
      most: action.greatestX,
      set: (value) => planWith({ x: value, sources: undefined }),
    });

  const life = payment?.life ?? 0;
  const warning =
    (life > 0 && life >= (table.players[seat]?.life ?? 0) && !casting.sources
      ? "Paying for this takes the last of your life."
      : undefined) ??
    action.targets
      .map(({ harms }, place) => misaimed(situation, targets[place] ?? [], harms))
      .find(Boolean) ??
    (action.greatestX !== null && x === 0 ? "X is 0." : undefined);
  const move = { ...action.move, targets, split, x, spent, sources: casting.sources ?? [] };
  const marks = new Map([
    ...marked(paying, { look: "paying" }),
    ...marked([object], CHOSEN),
    ...marked(open?.ids ?? [], OPEN),
    ...marked(targets.flat(), { look: "chosen", tag: "Target" }),
    ...parts.map((id, place) => [id, { look: "chosen", tag: `${split[place]} damage` }] as const),
    ...marked(spent, { look: "chosen", tag: "Cost" }),
  ]);
  const offered = (open ?? slots.at(-1))?.ids ?? [];
  const step = isDivided || parts.length === 0 ? open?.prompt : `Divide ${divided} damage in all.`;
  const summary = [
    action.label,
    action.greatestX !== null && `X is ${x}`,
    life > 0 && `It costs ${life} life`,
  ]
    .filter(Boolean)
    .join(". ");
  return {
    prompt: isPaying
      ? `Choose what pays ${action.cost}.`
      : `${summary && `${summary}. `}${step ?? aimedAt(situation, targets.flat())}`,
    card: cardAt(situation, object),
    marks,
    links: targets.flat().map((to) => ({ from: object, to, kind: "target" })),
    tap,
    tray: offered.every((id) => isOnTable(situation, id))
      ? undefined
      : offered.flatMap((id) => {
          const [card, outcome] = [cardAt(situation, id), tap(id)];
          return card && outcome ? [{ card, outcome, mark: marks.get(id) }] : [];
        }),
    amounts: isPaying ? paymentAmounts(situation, casting, action, paying) : amounts,
    buttons: [
      cancel,
      ...(canChangePayment || isPaying
        ? [{ label: isPaying ? "Back" : "Change mana", outcome: { plan: planWith({ isPaying: !isPaying }) } }]
        : []),
      {
        label: VERBS[move.kind],
        hint: action.cost.match(/\{.+\}/)?.[0],
        isPrimary: true,
        outcome: isReady ? make(move, warning) : null,
      },
    ],
  };
}

/** `others` are more things to do with the same card, such as attack. */
export function casting(
  situation: Situation,
  made: Casting,
  cancel: Choice,
  others: readonly Choice[] = [],
): Decision {
  const { object } = made;
  const actions = actionsOf(situation, object);
  const usable = actions.filter(isUsable);
  const action =
    made.action === undefined ? usable.length + others.length === 1 && usable[0] : actions[made.action];
  if (action) return aiming(situation, made, action, cancel);
  const canDo = usable.length > 0;
  const options = actions.map((way, place) => ({
    label: [way.label || VERBS[way.move.kind], way.cost].filter(Boolean).join(" · "),
    hint: way.whyNot ?? undefined,
    outcome: isUsable(way) ? { plan: { casting: { object, action: place } } } : null,
  }));
  return {
    prompt: canDo ? "Choose what to do with it." : (actions[0]?.whyNot ?? "It cannot be used now."),
    card: cardAt(situation, object),
    marks: new Map([[object, CHOSEN]]),
    tap: (id) =>
      id === object
        ? (cancel.outcome ?? undefined)
        : !situation.view?.question && actionsOf(situation, id).length > 0
          ? { plan: { casting: { object: id } } }
          : undefined,
    options: canDo ? [...others, ...options] : undefined,
    buttons: [cancel],
  };
}
