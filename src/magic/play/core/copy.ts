/**
 * Copies of a game and its parts. They name every field, in the order of the original: a spread gives its copy another
 * shape inside V8, and with several shapes about, the whole engine runs at half speed.
 */
import { type Context, type Game, type GameObject, objectAt, type Player } from "./state.ts";

export function copyObject(object: GameObject): GameObject {
  return {
    id: object.id,
    zone: object.zone,
    next: object.next,
    owner: object.owner,
    printed: object.printed,
    card: object.card,
    isToken: object.isToken,
    seenBy: object.seenBy,
    timestamp: object.timestamp,
    way: object.way,
    castFrom: object.castFrom,
    context: object.context,
    baseController: object.baseController,
    tapped: object.tapped,
    isNew: object.isNew,
    wasNew: object.wasNew,
    counters: object.counters,
    damage: object.damage,
    isDeathtouched: object.isDeathtouched,
    damagedBy: object.damagedBy,
    shields: object.shields,
    attachedTo: object.attachedTo,
    attacking: object.attacking,
    blocking: object.blocking,
    isBlocked: object.isBlocked,
    hasStruckFirst: object.hasStruckFirst,
    isFrozen: object.isFrozen,
    exertedBy: object.exertedBy,
    used: object.used,
    chosen: object.chosen,
    linked: object.linked,
    held: object.held,
    returnsTo: object.returnsTo,
    isModified: object.isModified,
    controller: object.controller,
    types: object.types,
    subtypes: object.subtypes,
    colours: object.colours,
    keywords: object.keywords,
    protection: object.protection,
    abilities: object.abilities,
    power: object.power,
    toughness: object.toughness,
    rules: object.rules,
    blockedOnlyBy: object.blockedOnlyBy,
    blocksOnly: object.blocksOnly,
  };
}

export function copyContext(context: Context): Context {
  return {
    source: context.source,
    controller: context.controller,
    script: context.script,
    condition: context.condition,
    targets: context.targets,
    split: context.split,
    x: context.x,
    spent: context.spent,
    subject: context.subject,
    other: context.other,
    amount: context.amount,
    it: context.it,
    rest: context.rest,
    unable: context.unable,
    colour: context.colour,
    named: context.named,
  };
}

function copyPlayer(player: Player): Player {
  return {
    life: player.life,
    library: player.library.slice(),
    hand: player.hand.slice(),
    graveyard: player.graveyard.slice(),
    pool: player.pool,
    landsPlayed: player.landsPlayed,
    facts: player.facts,
    hitBy: player.hitBy,
    hasDrawnFromEmpty: player.hasDrawnFromEmpty,
    mulligans: player.mulligans,
    hasKept: player.hasKept,
    isBot: player.isBot,
    stopsAlways: player.stopsAlways,
    passes: player.passes,
    memory: player.memory,
  };
}

export function copyGame(game: Game): Game {
  const objects = game.objects.slice();
  for (const id of game.battlefield) objects[id] = copyObject(objectAt(game, id));
  for (const id of game.stack) objects[id] = copyObject(objectAt(game, id));
  for (const id of game.exile) objects[id] = copyObject(objectAt(game, id));
  return {
    objects,
    players: [copyPlayer(game.players[0]), copyPlayer(game.players[1])],
    battlefield: game.battlefield.slice(),
    stack: game.stack.slice(),
    exile: game.exile.slice(),
    emblems: game.emblems,
    lasting: game.lasting,
    delayed: game.delayed,
    triggered: game.triggered,
    permissions: game.permissions,
    tasks: game.tasks.map(({ context, effects, resolving }) => ({
      context: copyContext(context),
      effects: effects.slice(),
      resolving,
    })),
    turn: game.turn,
    active: game.active,
    starter: game.starter,
    step: game.step,
    hasBegun: game.hasBegun,
    priority: game.priority,
    passed: game.passed,
    plannedAttack: game.plannedAttack,
    hasAttackers: game.hasAttackers,
    hasPriorityInCleanup: game.hasPriorityInCleanup,
    actions: game.actions,
    ending: game.ending,
    question: game.question,
    answers: game.answers,
    answersRead: game.answersRead,
    isStale: game.isStale,
    isUnchecked: game.isUnchecked,
    clock: game.clock,
    glimpses: game.glimpses,
    isShared: game.isShared,
    chance: game.chance,
    log: game.log?.slice() ?? null,
  };
}

/** A version of the object that may be changed without touching other copies of the game. */
export function editable(game: Game, object: GameObject): GameObject {
  if (object.zone === "battlefield" || object.zone === "stack" || object.zone === "exile") return object;
  const copy = copyObject(objectAt(game, object.id));
  game.objects[object.id] = copy;
  return copy;
}
