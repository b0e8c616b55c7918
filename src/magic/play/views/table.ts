/** What anyone at the table may see, built up from the objects that both players know. */
import type { Seat } from "../../../engine/game.ts";
import { findCard } from "../cards/catalogue.ts";
import { isSorceryTime } from "../core/actions.ts";
import {
  attackersIn,
  canAnyBlock,
  creaturesOf,
  defendersAgainst,
  whyCannotAttack,
  whyCannotBlock,
} from "../core/combat.ts";
import { isSummoningSick } from "../core/costs.ts";
import { toAct } from "../core/run.ts";
import {
  BOTH_SEATS,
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
} from "../core/state.ts";
import { windowFor } from "../core/stops.ts";
import type {
  AttackOptions,
  BlockOption,
  CardView,
  PermanentView,
  PlayerView,
  PlayTable,
  QuestionView,
  StackView,
} from "../public.ts";
import { lettersOf } from "../vocabulary/costs.ts";
import { harms } from "../vocabulary/intent.ts";
import { COLOUR, EVENT, KEYWORD, namesIn, RULE, type Script, TYPE } from "../vocabulary/types.ts";
import { cardView, costInWords, faceOf, typeLine } from "./faces.ts";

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

export function questionView(game: Game, question: Question): QuestionView {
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
