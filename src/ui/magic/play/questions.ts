/** The questions that spells, abilities and the start of a game ask. */
import { range, sumOf, toggled } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import type { CardView, Id, Purpose, QuestionView } from "../../../magic/play/public.ts";
import { casting } from "./casting.ts";
import {
  aimedAt,
  byCost,
  type Choice,
  type Decision,
  evidentTarget,
  isLand,
  isOnTable,
  type Mark,
  make,
  misaimed,
  nameAt,
  type Offer,
  OPEN,
  type Outcome,
  type Plan,
  type Situation,
} from "./decision.ts";

/** What is asked, where "#" is how many, and the word on the button and on each chosen card. */
const PICKS: Partial<Record<Purpose, readonly [prompt: string, verb: string]>> = {
  target: ["Choose # to target.", "Target"],
  attach: ["Choose what it enchants.", "Enchant"],
  copy: ["Choose what it copies.", "Copy"],
  sacrifice: ["Choose # to sacrifice.", "Sacrifice"],
  discard: ["Choose # to discard.", "Discard"],
  return: ["Choose # to return to your hand.", "Return"],
  take: ["Choose # to take.", "Take"],
  search: ["Choose # to take from your library.", "Take"],
  ramp: ["Choose # to put onto the battlefield.", "Put in"],
  strip: ["Choose # for them to lose.", "Choose"],
  name: ["Choose a card to name.", "Name"],
  split: ["Choose the cards of the first pile. Your opponent then takes either pile.", "Pile 1"],
  bottom: ["Choose # to put on the bottom of your library.", "Bottom"],
  "keep legend": ["Choose the legend to keep.", "Keep"],
  defender: ["Choose what it attacks.", "Attack"],
};

const NONE: Partial<Record<Purpose, string>> = { bottom: "Leave on top", split: "Leave pile 1 empty" };

const ORDERS: Partial<Record<Purpose, string>> = {
  arrange: "Tap the cards in order, the top one first.",
  triggers: "Tap the abilities in the order that they resolve.",
};

const OPTIONS: Partial<Record<Purpose, string>> = {
  start: "Do you want to play first, or draw first?",
  colour: "Choose a colour.",
};

const answer = (picks: readonly number[], warning?: string): Outcome =>
  make({ kind: "answer", picks }, warning);
const toRead = (card: CardView, mark?: Mark): Offer => ({ card, mark, outcome: { read: card.id } });

function picking(situation: Situation, { picks: made }: Plan, question: QuestionView): Decision {
  const { objects, shown, least, most, purpose, source, harms } = question;
  const ids = objects.map(({ id }) => id);
  const evident = harms !== null && least === 1 && most === 1 ? evidentTarget(situation, ids, harms) : [];
  const picks = made ?? (least === objects.length ? range(least) : evident.map((id) => ids.indexOf(id)));
  const [prompt, verb] = PICKS[purpose] ?? ["Choose # of these.", "Choose"];
  const offers = objects.map(
    (card, place): Offer => ({
      card,
      mark: picks.includes(place) ? { look: "chosen", tag: verb } : picks.length < most ? OPEN : undefined,
      // A tap on a card that was chosen for the player agrees with it.
      outcome: {
        plan: { picks: !made && picks.includes(place) ? picks : toggled(picks, place).slice(-most) },
      },
    }),
  );
  const chosen = picks.flatMap((place) => objects[place]?.id ?? []);
  const needsTray =
    shown.length > 0 || situation.table.turn === 0 || objects.some(({ id }) => !isOnTable(situation, id));
  const none = most === 0 ? "Continue" : (NONE[purpose] ?? "Choose none");
  const warning =
    harms !== null
      ? misaimed(situation, chosen, harms)
      : picks.length === 0 && most > 0 && ["search", "take", "copy"].includes(purpose)
        ? "You have chosen nothing."
        : undefined;
  return {
    prompt:
      most === 0
        ? "There is nothing here to choose."
        : purpose === "target" && picks.length === most
          ? aimedAt(situation, chosen)
          : prompt.replace(
              "#",
              most === 1 ? `one${least === 0 ? ", or none," : ""}` : `${least < most ? "up to " : ""}${most}`,
            ),
    card: source,
    marks: new Map(offers.flatMap(({ card, mark }) => (mark ? [[card.id, mark]] : []))),
    links:
      purpose === "target" && source ? chosen.map((to) => ({ from: source.id, to, kind: "target" })) : [],
    tap: (id) =>
      offers.find(({ card }) => card.id === id)?.outcome ?? {
        refusal: `${nameAt(situation, id)} cannot be chosen for this.`,
      },
    tray: needsTray ? [...offers, ...shown.map((card) => toRead(card))] : undefined,
    buttons: [
      {
        label:
          picks.length === 0 && least === 0
            ? none
            : purpose === "split" || purpose === "bottom"
              ? "Done"
              : verb,
        isPrimary: picks.length > 0,
        outcome: picks.length >= least ? answer(picks, warning) : null,
      },
    ],
  };
}

function ordering({ picks = [] }: Plan, { objects, purpose, source }: QuestionView): Decision {
  const order = [...picks, ...range(objects.length).filter((place) => !picks.includes(place))];
  return {
    prompt: ORDERS[purpose] ?? "Tap the cards in the order that they go to the bottom.",
    card: source,
    tray: objects.map((card, place) => ({
      card,
      mark: { look: picks.includes(place) ? "chosen" : "open", tag: String(order.indexOf(place) + 1) },
      outcome: { plan: { picks: toggled(picks, place) } },
    })),
    buttons: [{ label: "Use this order", isPrimary: true, outcome: answer(order) }],
  };
}

function dividing(
  situation: Situation,
  plan: Plan,
  { objects, lethal, most, source }: QuestionView,
): Decision {
  const lethalInTurn = objects.map((_, place) => {
    const left = Math.max(0, most - sumOf(lethal.slice(0, place), (amount) => amount));
    return place === objects.length - 1 ? left : Math.min(left, lethal[place] ?? 0);
  });
  const { picks = lethalInTurn } = plan;
  const left = most - sumOf(picks, (amount) => amount);
  const tramplesEarly =
    (picks[lethal.length] ?? 0) > 0 && lethal.some((needed, place) => (picks[place] ?? 0) < needed);
  return {
    prompt: `Divide ${source?.face.name}’s ${most} damage${left === 0 ? "" : left > 0 ? `: ${left} more` : `: ${-left} too much`}.`,
    marks: new Map(
      objects.map(({ id }, place): [Id, Mark] => [id, { look: "chosen", tag: `${picks[place]} damage` }]),
    ),
    amounts: objects.map(({ id }, place) => ({
      label: `${nameAt(situation, id)}${place < lethal.length ? ` (${lethal[place]} kills)` : ""}`,
      value: picks[place] ?? 0,
      least: 0,
      most,
      set: (value) => ({
        picks: picks.map((amount, other) =>
          other === place ? value : picks.length === 2 ? most - value : amount,
        ),
      }),
    })),
    buttons: [
      {
        label: "Deal damage",
        isPrimary: true,
        outcome:
          left !== 0
            ? null
            : tramplesEarly
              ? { refusal: "Each blocker needs lethal damage before any tramples over." }
              : answer(picks),
      },
    ],
  };
}

function mulliganPrompt({ table, seat }: Situation, hand: readonly CardView[]): string {
  const lands = hand.filter(isLand).length;
  const mulligans = table.players[seat]?.mulligans ?? 0;
  const cost = mulligans > 0 ? ` If you keep, ${mulligans} will go to the bottom.` : "";
  return `You ${table.active === seat ? "play" : "draw"} first, and hold ${count(lands, "land")}.${cost}`;
}

function choosing(
  situation: Situation,
  { labels, purpose, text, source, shown, objects }: QuestionView,
): Decision {
  const choices = labels.map(
    (label, place): Choice => ({
      label: label.charAt(0).toUpperCase() + label.slice(1),
      outcome: answer([place]),
    }),
  );
  const areButtons = labels.length <= 2 && labels.every((label) => label.length < 20);
  // Ids in a library are only places, so the piles are told by their sizes: the first pile is shown first.
  const pileOf = (place: number): Mark | undefined =>
    purpose === "split"
      ? {
          look: place < objects.length ? "chosen" : "open",
          tag: place < objects.length ? "Pile 1" : "Pile 2",
        }
      : undefined;
  const cards = purpose === "mulligan" ? shown.toSorted(byCost) : shown;
  const hasUsualAnswer = ["start", "mulligan", "may"].includes(purpose);
  return {
    prompt:
      purpose === "mulligan" ? mulliganPrompt(situation, shown) : text || (OPTIONS[purpose] ?? "Choose one."),
    card: source,
    tray: cards.length > 0 ? cards.map((card, place) => toRead(card, pileOf(place))) : undefined,
    options: areButtons ? undefined : choices,
    buttons: !areButtons
      ? []
      : hasUsualAnswer
        ? choices.map((choice, place) => ({ ...choice, isPrimary: place === 0 })).reverse()
        : choices,
  };
}

export function answering(situation: Situation, plan: Plan, question: QuestionView): Decision {
  switch (question.kind) {
    case "pick":
      return picking(situation, plan, question);
    case "order":
      return ordering(plan, question);
    case "divide":
      return dividing(situation, plan, question);
    case "cast": {
      const [card] = question.objects;
      const decline = {
        label: "Don’t cast it",
        outcome: answer(
          [],
          situation.view?.actions.every(({ whyNot }) => whyNot) ? undefined : "It would cost you no mana.",
        ),
      };
      if (!card || !situation.view)
        return { prompt: "Look at your hand to cast it free.", card, hold: "look", buttons: [decline] };
      const decision = casting(situation, plan.casting ?? { object: card.id }, decline);
      return { ...decision, prompt: `Cast it free? ${decision.prompt.replace(/^Free\. /, "")}` };
    }
    default:
      return choosing(situation, question);
  }
}
