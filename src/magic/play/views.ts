/** What the table and each seat may see, built up from the objects that they know. */
import { range, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { coloursIn, type Card as Face } from "../cards/card.ts";
import { findCard } from "./cards/catalogue.ts";
import {
  type Action,
  candidateActions,
  greatestX,
  isSorceryTime,
  manaActionsWith,
  paymentFor,
  sourcesOf,
  whyNot,
} from "./core/actions.ts";
import {
  attackersIn,
  canAnyBlock,
  creaturesOf,
  defendersAgainst,
  whyCannotAttack,
  whyCannotBlock,
} from "./core/combat.ts";
import { isSummoningSick, spendable } from "./core/costs.ts";
import { coloursMadeBy, type ManaSource } from "./core/mana.ts";
import { moveFor } from "./core/moves.ts";
import { toAct } from "./core/run.ts";
import { legalTargets } from "./core/select.ts";
import {
  BOTH_SEATS,
  contextOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  isPresent,
  NOTHING,
  objectAt,
  objectsAt,
  playerAt,
  type Question,
} from "./core/state.ts";
import { windowFor } from "./core/stops.ts";
import type {
  ActionView,
  AttackOptions,
  BlockOption,
  CardView,
  PermanentView,
  PlayerView,
  PlaySeatView,
  PlayTable,
  QuestionView,
  StackView,
} from "./public.ts";
import { lettersOf } from "./vocabulary/costs.ts";
import { harms } from "./vocabulary/intent.ts";
import {
  ANY_COLOUR,
  type Card,
  COLOUR,
  type Cost,
  EVENT,
  KEYWORD,
  namesIn,
  RULE,
  type Script,
  TYPE,
} from "./vocabulary/types.ts";

const TYPE_ORDER = [
  "legendary",
  "basic",
  "enchantment",
  "artifact",
  "land",
  "creature",
  "planeswalker",
  "instant",
  "sorcery",
  "emblem",
] as const;

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function typeLine({ types, subtypes }: Pick<Card, "types" | "subtypes">): string {
  const kinds = TYPE_ORDER.filter((type) => types & TYPE[type])
    .map(capitalised)
    .join(" ");
  return subtypes.length > 0 ? `${kinds} — ${subtypes.join(" ")}` : kinds;
}

function drawFace(card: Card): Face {
  const makes = card.abilities.mana.reduce(
    (all, { colours }) => all | (colours === "chosen" ? ANY_COLOUR : colours),
    0,
  );
  const loyalty = card.abilities.replacements.flatMap((entering) =>
    entering.kind === "entering" && entering.counters?.[0] === "loyalty" ? entering.counters[1] : [],
  );
  const hasBody = card.types & TYPE.creature || card.subtypes.includes("Vehicle");
  return {
    name: card.name,
    cost: card.cost.text,
    manaValue: card.manaValue,
    colours: coloursIn(lettersOf(card.colours).join("")),
    produces: coloursIn(lettersOf(makes).join("")),
    type: typeLine(card),
    stats: hasBody ? `${card.power}/${card.toughness}` : loyalty.join(""),
    text: card.text,
  };
}

const faces = new WeakMap<Card, Face>();

/** One object for each card, which crosses to the page once however often a view holds it. */
export function faceOf(card: Card): Face {
  const face = faces.get(card) ?? drawFace(card);
  faces.set(card, face);
  return face;
}

const cardView = ({ id, card }: GameObject): CardView => ({ id, face: faceOf(card) });
const idOrNull = (id: Id): Id | null => (id === NOTHING ? null : id);

function countersOn({ counters }: GameObject): PermanentView["counters"] {
  return Object.entries(counters ?? {}).filter(([, amount]) => amount > 0);
}

function notesOn(object: GameObject): string[] {
  const { card, printed } = object;
  const choice = card.abilities.replacements.flatMap((entering) =>
    entering.kind === "entering" && entering.choose ? [entering.choose] : [],
  )[0];
  const granted = object.abilities.activated.filter((ability) => !card.abilities.activated.includes(ability));
  const notes = [
    ...namesIn(RULE, object.rules & ~RULE["can't make mana"]),
    ...namesIn(COLOUR, object.protection).map((colour) => `protection from ${colour}`),
    ...granted.map(({ cost, script }) => `${costInWords(cost)}: ${script.label}`),
    (object.isFrozen || object.exertedBy !== 0) && "skips its next untap",
    object.shields > 0 && "will regenerate",
    card !== printed && `a copy, by ${printed.name}`,
    object.colours !== card.colours && namesIn(COLOUR, object.colours).join(" and "),
    (object.types !== card.types || object.subtypes !== card.subtypes) && `now ${typeLine(object)}`,
    choice && `chose ${choice === "colour" ? namesIn(COLOUR, object.chosen) : choice[object.chosen]}`,
  ];
  return notes.filter((note) => typeof note === "string");
}

function permanentView(game: Game, object: GameObject): PermanentView {
  const kind =
    (["creature", "planeswalker", "land"] as const).find((type) => isA(object, TYPE[type])) ?? "other";
  return {
    ...cardView(object),
    kind,
    controller: object.controller,
    owner: object.owner,
    isToken: object.isToken,
    tapped: object.tapped,
    isSummoningSick: isSummoningSick(object),
    stats: kind === "creature" ? [object.power, object.toughness] : null,
    damage: object.damage,
    counters: countersOn(object),
    keywords: namesIn(KEYWORD, object.keywords & ~(KEYWORD.flash | KEYWORD.delve | KEYWORD.convoke)),
    notes: notesOn(object),
    attachedTo: idOrNull(object.attachedTo),
    attacking: idOrNull(object.attacking),
    blocking: idOrNull(object.blocking),
    isBlocked: object.isBlocked,
    exiled: [...object.linked, ...object.held].filter((id) => isPresent(objectAt(game, id))),
  };
}

function stackView(object: GameObject): StackView {
  const { context, card } = object;
  const isAbility = isA(object, TYPE.ability);
  return {
    ...cardView(object),
    controller: object.controller,
    isAbility,
    source: context?.source ?? object.id,
    label: context?.script.label ?? "",
    way: object.way?.name ?? "",
    x: context && (context.x > 0 || (card.cost.hasX && !isAbility)) ? context.x : null,
    targets: context?.targets.flat() ?? [],
  };
}

function playerView(game: Game, seat: Seat): PlayerView {
  const { life, hand, library, graveyard, pool, landsPlayed, mulligans, stopsAlways } = playerAt(game, seat);
  return {
    life,
    hand: hand.length,
    library: library.length,
    graveyard: objectsAt(game, graveyard).map(cardView),
    shown: objectsAt(game, hand)
      .filter(({ seenBy }) => seenBy === BOTH_SEATS)
      .map(cardView),
    emblems: objectsAt(game, game.emblems)
      .filter(({ owner }) => owner === seat)
      .map(cardView),
    pool: pool.flatMap(lettersOf),
    landsPlayed,
    mulligans,
    stopsAlways,
  };
}

function questionView(game: Game, question: Question): QuestionView {
  const { kind, purpose, text, labels, least, most, lethal, source, target, scripts } = question;
  const offered = (object: GameObject, place: number): CardView => ({
    ...cardView(object),
    id: object.zone === "library" ? -1 - place : object.id,
  });
  const shown = objectsAt(game, purpose === "search" ? [] : question.shown).map(offered);
  return {
    kind,
    purpose,
    text,
    labels,
    least,
    most,
    lethal,
    source: source === NOTHING ? null : cardView(objectAt(game, source)),
    objects: objectsAt(game, question.objects).map(offered),
    shown,
    harms: target && scripts[0] ? harms(objectAt(game, source).card, scripts[0] as Script, target) : null,
  };
}

/** Whether both players know all that the question is about. One about a hand or a library never is, unless revealed. */
export function isPublic(game: Game, { purpose, objects, shown }: Question): boolean {
  return (
    purpose !== "search" &&
    objectsAt(game, [...objects, ...shown]).every(({ seenBy }) => seenBy === BOTH_SEATS)
  );
}

function attackOptions(game: Game): AttackOptions | null {
  const { question, step, active, priority } = game;
  if (question ? question.kind !== "attack" : step !== "first main" || !isSorceryTime(game, priority))
    return null;
  const creatures = creaturesOf(game, active).map((creature) => ({
    id: creature.id,
    whyNot: whyCannotAttack(creature),
    must: (creature.rules & RULE["must attack"]) !== 0,
    canExert: has(creature, KEYWORD.exert),
  }));
  const hasTriggers = objectsAt(game, game.battlefield).some(
    ({ controller, abilities }) =>
      controller === active &&
      abilities.triggered.some(({ events }) => events & EVENT["beginning of combat"]),
  );
  return { creatures, defenders: defendersAgainst(game, active), hasTriggers };
}

function blockOptions(game: Game): BlockOption[] | null {
  const { question, priority, active } = game;
  const isTime = question
    ? question.kind === "block"
    : game.passed === 1 && windowFor(game, priority) === "before blocks" && canAnyBlock(game);
  if (!isTime) return null;
  return creaturesOf(game, 1 - active).flatMap((blocker) =>
    attackersIn(game).map((attacker) => ({
      blocker: blocker.id,
      attacker: attacker.id,
      whyNot: whyCannotBlock(game, blocker, attacker),
    })),
  );
}

export function tableView(game: Game): PlayTable {
  const { turn, active, step, question, ending } = game;
  const seat = toAct(game);
  const log = game.log?.slice() ?? [];
  const recent = ending ? 0 : log.findLastIndex(({ kind, amount }) => kind === "turn" && amount < turn - 1);
  const named = new Map(
    log
      .slice(Math.max(0, recent))
      .flatMap(({ objects }) => objects.flatMap(({ id, name }) => (name ? [[name, id] as const] : []))),
  );
  return {
    turn,
    active,
    step,
    players: [playerView(game, 0), playerView(game, 1)],
    battlefield: objectsAt(game, game.battlefield).map((object) => permanentView(game, object)),
    stack: objectsAt(game, game.stack).map(stackView),
    exile: objectsAt(game, game.exile).map((object) => ({
      ...cardView(object),
      owner: object.owner,
      counters: countersOn(object),
      isPlayable: game.permissions.some(({ card }) => card === object.id),
    })),
    waiting:
      seat === null
        ? null
        : {
            seat,
            for: question?.purpose ?? "priority",
            window: question ? null : windowFor(game, seat),
            question: question && isPublic(game, question) ? questionView(game, question) : null,
          },
    attack: ending ? null : attackOptions(game),
    blocks: ending ? null : blockOptions(game),
    log,
    // A library's ids are used again after a shuffle, so an id counts only while it has the name that was logged.
    faces: Object.fromEntries(
      [...named].flatMap(([name, id]) => {
        const { card, zone } = objectAt(game, id);
        const known = zone === "library" ? findCard(name) : card;
        return known ? [[name, faceOf(known)]] : [];
      }),
    ),
    ending,
  };
}

function costInWords({ mana, tap, life, self, counters, spending }: Cost): string {
  const [counter, amount = 0] = counters ?? [];
  const parts = [
    mana.text,
    tap && "{T}",
    life > 0 && `${life} life`,
    counter &&
      `${amount > 0 ? "+" : "−"}${Math.abs(amount)}${counter === "loyalty" ? "" : ` ${counter} counter`}`,
    spending &&
      `${spending.action} ${spending.totalPower ? `${spending.totalPower} power` : spending.amount}`,
    self && `${self} it`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** What a source takes of its controller's life, as a cost or as damage when it is tapped. */
function lifeFor(game: Game, { id, ability }: ManaSource): number {
  if (!ability) return 0;
  const triggers = objectAt(game, id).abilities.triggered.filter(({ events }) => events & EVENT.tapped);
  const effects = [...ability.effects, ...triggers.flatMap(({ modes }) => modes[0]?.effects ?? [])];
  return (
    ability.cost.life +
    sumOf(effects, (effect) =>
      effect.kind === "damage" && typeof effect.amount === "number" ? effect.amount : 0,
    )
  );
}

function actionView(game: Game, action: Action, x = 0): ActionView {
  const { object, seat, script, cost } = action;
  const reason = whyNot(game, action);
  const way = action.kind === "cast" ? capitalised(action.way.name) : "";
  const label =
    action.kind === "mana" ? `Add {${lettersOf(x)}}` : [way, script.label].filter(Boolean).join(": ");
  const common = { move: moveFor(action, { x }), label, cost: costInWords(cost), whyNot: reason };
  if (reason) return { ...common, targets: [], greatestX: null, spending: null, payments: [], sources: [] };
  const permanentsOf = (sources: readonly { id: Id }[]): Id[] => [
    ...new Set(sources.map(({ id }) => id).filter((id) => id >= 0)),
  ];
  const { spending } = cost;
  const most = cost.mana.hasX ? greatestX(game, action) : null;
  return {
    ...common,
    targets: script.targets.map((target) => ({
      ids: legalTargets(game, target, contextOf(object, seat)),
      least: target.least,
      most: target.most,
      divides: target.divides,
      harms: harms(object.card, script, target),
    })),
    greatestX: most,
    spending: spending && {
      action: spending.action,
      amount: spending.amount,
      totalPower: spending.totalPower,
      ids: spendable(game, object, seat, spending),
    },
    payments: range((most ?? 0) + 1).map((amount) => {
      const payment = paymentFor(game, action, { x: amount, spent: [], sources: null }) ?? [];
      return {
        sources: permanentsOf(payment),
        life: cost.life + sumOf(payment, (source) => lifeFor(game, source)),
      };
    }),
    sources: permanentsOf(sourcesOf(game, action, [])),
  };
}

/** Mana pays itself, so a mana ability is offered only where it uses up its source, which can be the point. */
function manaActionViews(game: Game, seat: Seat): ActionView[] {
  return objectsAt(game, game.battlefield)
    .flatMap((object) => manaActionsWith(object, seat))
    .flatMap((action) => {
      if (action.kind !== "mana" || !action.cost.self) return [];
      const colours = Object.values(COLOUR).filter(
        (colour) => colour & coloursMadeBy(action.object, action.ability),
      );
      return colours.map((colour) => actionView(game, action, colour));
    });
}

export function seatView(game: Game, seat: Seat): PlaySeatView {
  const { question } = game;
  const isToAct = toAct(game) === seat;
  const actions = isToAct ? candidateActions(game, seat).map((action) => actionView(game, action)) : [];
  return {
    hand: objectsAt(game, playerAt(game, seat).hand).map(cardView),
    actions: isToAct && !question ? [...actions, ...manaActionViews(game, seat)] : actions,
    question: isToAct && question ? questionView(game, question) : null,
  };
}
