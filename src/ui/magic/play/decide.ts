/** Works out what the player to act is deciding. With priority and nothing begun, that is what to do next. */
import { listed } from "../../../engine/words.ts";
import type { CardView, Id, Window } from "../../../magic/play/public.ts";
import { actionsOf, casting, isUsable } from "./casting.ts";
import { ableAttackers, allAttack, attacking, attackWith, blocking } from "./combat.ts";
import {
  type Choice,
  cardAt,
  type Decision,
  isLand,
  make,
  marked,
  nameAt,
  OPEN,
  type Outcome,
  type Plan,
  permanentAt,
  type Situation,
} from "./decision.ts";
import { answering } from "./questions.ts";

const WINDOWS: Readonly<Record<Window, string>> = {
  response: "Any response?",
  "before attacks": "Anything before they attack?",
  "before blocks": "They attack. Any response?",
  "after blocks": "Anything before damage is dealt?",
  "end of turn": "Anything before their turn ends?",
  "spare mana": "You have mana left to spend.",
};

const NO_LAND = "You have not played a land this turn.";
const CANCEL: Choice = { label: "Cancel", outcome: { plan: {} } };

function usableIds({ view }: Situation): Id[] {
  return (
    view?.actions
      .filter((action) => isUsable(action) && action.move.kind !== "mana")
      .map(({ move }) => move.object) ?? []
  );
}

/** Other cards are often held back on purpose. */
const isPlainPermanent = ({ type = "", text = "" }: CardView["face"]): boolean =>
  !/Instant|Sorcery|Aura|Land/.test(type) && !/\bFlash\b/.test(text);

/** A land, a permanent that could be cast, or a loyalty ability. */
function unplayed(situation: Situation): string | undefined {
  const usable = situation.view?.actions.filter(isUsable) ?? [];
  if (usable.some(({ move }) => move.kind === "play")) return NO_LAND;
  const spells = usable.flatMap(({ move, greatestX }) => {
    const face =
      move.kind === "cast" && move.way === "" && greatestX === null && cardAt(situation, move.object)?.face;
    return face && isPlainPermanent(face) ? face.name : [];
  });
  if (spells.length > 0) return `You could still cast ${listed([...new Set(spells)])}.`;
  const walker = usable.find(
    ({ move }) => permanentAt(situation.table, move.object)?.kind === "planeswalker",
  );
  return walker && `You have not used ${nameAt(situation, walker.move.object)} this turn.`;
}

/** In combat the game cannot say what will be castable, so this goes by the number of untapped lands. */
function leftForSecondMain({ table, view, seat }: Situation): string | undefined {
  if (table.players[seat]?.landsPlayed === 0 && view?.hand.some(isLand)) return NO_LAND;
  const lands = table.battlefield.filter((card) => card.controller === seat && isLand(card) && !card.tapped);
  const spell = view?.hand.find(
    ({ face }) => isPlainPermanent(face) && (face.manaValue ?? 0) <= lands.length,
  );
  return spell && `You may have the mana for ${spell.face.name} after combat.`;
}

function tapAtPriority(situation: Situation, id: Id): Outcome | undefined {
  const { table } = situation;
  const actions = actionsOf(situation, id);
  const [first, second] = actions.filter(isUsable);
  if (first?.move.kind === "play" && !second) return make(first.move);
  if (first) return { plan: { casting: { object: id } } };
  const creature = table.attack?.creatures.find((other) => other.id === id);
  if (creature)
    return creature.whyNot
      ? { refusal: `${nameAt(situation, id)} cannot attack. ${creature.whyNot}` }
      : attackWith(situation, [id]);
  return actions.length > 0 ? { plan: { casting: { object: id } } } : undefined;
}

function mainPhase(situation: Situation): Decision {
  const { table, view, seat } = situation;
  const able = ableAttackers(table.attack);
  const usable = usableIds(situation);
  const canPlay = view?.hand.some(({ id }) => usable.includes(id));
  const isStepping = table.players[seat]?.stopsAlways || table.attack?.hasTriggers;
  const hints = [canPlay && "a card to play it", able.length > 0 && "a creature to attack"].filter(Boolean);
  const warning = unplayed(situation);
  return {
    hold: "look",
    prompt: !view
      ? `Look at your hand, or ${able.length > 0 ? "attack" : "end the turn"}.`
      : hints.length > 0
        ? `Tap ${hints.join(", or ")}.`
        : usable.length > 0
          ? "Use an ability, or end the turn."
          : "Nothing more to play.",
    marks: new Map(marked([...usable, ...able], OPEN)),
    tap: (id) => tapAtPriority(situation, id),
    buttons: [
      ...(isStepping
        ? [{ label: table.attack ? "To combat" : "Next step", outcome: make({ kind: "pass" }) }]
        : []),
      ...(able.length > 0 ? [allAttack(situation, able)] : []),
      {
        label: "End turn",
        isPrimary: !!view && !canPlay && !warning && able.length === 0,
        outcome: make({ kind: "end-turn" }, view ? warning : unlooked(situation)),
      },
    ],
  };
}

/** Behind the curtain only public facts can warn, such as a turn in which nothing has been played. */
function unlooked({ table, seat }: Situation): string | undefined {
  const turn = table.log.slice(table.log.findLastIndex(({ kind }) => kind === "turn"));
  const hasPlayed = turn.some(
    (entry) => entry.seat === seat && ["play", "cast", "attack"].includes(entry.kind),
  );
  return hasPlayed || table.players[seat]?.hand === 0 ? undefined : "You have played nothing this turn.";
}

function responding(situation: Situation, { isResponding }: Plan): Decision {
  const { table, view, seat } = situation;
  const window = table.waiting?.window;
  if (window === "end of turn" && !view && !isResponding)
    return {
      prompt: "Your turn is next.",
      hold: "start",
      buttons: [
        { label: "Respond first", hint: "in their end step", outcome: { plan: { isResponding: true } } },
      ],
    };
  const isOwnTurn = table.active === seat;
  const endTurn = { label: "End turn", outcome: make({ kind: "end-turn" }, leftForSecondMain(situation)) };
  return {
    prompt: window ? WINDOWS[window] : "You have priority.",
    marks: new Map(marked(usableIds(situation), OPEN)),
    tap: (id) => tapAtPriority(situation, id),
    buttons: [
      ...(isOwnTurn && window === "after blocks" ? [endTurn] : []),
      // On a player's own turn it would also give up their main phases.
      ...(isOwnTurn || window === "end of turn"
        ? []
        : [{ label: "No more this turn", outcome: make({ kind: "waive" }) }]),
      {
        label:
          window && window !== "spare mana" && !(isOwnTurn && window === "after blocks")
            ? "No response"
            : "Continue",
        isPrimary: true,
        outcome: make({ kind: "pass" }),
      },
    ],
  };
}

export function decide(situation: Situation, plan: Plan): Decision {
  const { table, view, seat } = situation;
  const { waiting, attack, blocks, stack, step } = table;
  const question = view?.question ?? waiting?.question;
  if (question && question.kind !== "attack" && question.kind !== "block")
    return answering(situation, plan, question);
  if (plan.casting) {
    const { object } = plan.casting;
    const canAttack = ableAttackers(attack).includes(object);
    return casting(
      situation,
      plan.casting,
      CANCEL,
      canAttack ? [{ label: "Attack", outcome: attackWith(situation, [object]) }] : [],
    );
  }
  if (attack && (question || plan.pairs)) return attacking(situation, plan, attack);
  if (blocks) {
    const decision = blocking(situation, plan, blocks);
    const isBlocker = (id: Id): boolean => blocks.some(({ blocker, whyNot }) => blocker === id && !whyNot);
    const usable = usableIds(situation).filter((id) => !isBlocker(id));
    return {
      ...decision,
      marks: new Map([...marked(usable, OPEN), ...(decision.marks ?? [])]),
      tap: (id) => (usable.includes(id) ? undefined : decision.tap?.(id)) ?? tapAtPriority(situation, id),
      // A tap on a creature chooses it as a blocker, so its abilities are offered here.
      buttons: [
        ...[...new Set(usableIds(situation).filter(isBlocker))]
          .slice(0, plan.pairs?.length ? 0 : 1)
          .map((object) => ({
            label: "Use ability",
            hint: nameAt(situation, object),
            outcome: { plan: { casting: { object } } },
          })),
        ...decision.buttons,
      ],
    };
  }
  if (waiting?.for !== "priority")
    return {
      prompt:
        table.turn === 0 ? "Look at your opening hand." : "This choice is private, so look at your hand.",
      hold: "look",
      buttons: [],
    };
  return table.active === seat && stack.length === 0 && step.endsWith("main")
    ? mainPhase(situation)
    : responding(situation, plan);
}
