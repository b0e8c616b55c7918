/** Estimates what effects would do on this board, without playing them. It reads no hidden card. */
import type { Seat } from "../../../engine/game.ts";
import { whyCannotAttack } from "../core/combat.ts";
import { copyContext, copyObject } from "../core/copy.ts";
import { findPayment, manaSources } from "../core/mana.ts";
import { amountOf, canTarget, holds, idsFor } from "../core/select.ts";
import {
  type Context,
  type Game,
  type GameObject,
  GONE,
  has,
  type Id,
  idsOf,
  isA,
  isPresent,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  UNKNOWN,
} from "../core/state.ts";
import { knows } from "../knowledge.ts";
import {
  ANY_COLOUR,
  type Card,
  type Effect,
  type EffectOf,
  EVENT,
  KEYWORD,
  type Modifier,
  type Ref,
  RULE,
  type Target,
  TYPE,
} from "../vocabulary/types.ts";
import { isAnimated, withAnimated } from "./animation.ts";
import { type Fighter, fight, fighterOf, matchUp, planAttacks, planBlocks, scoreOf } from "./fights.ts";
import {
  attachmentWorth,
  CARD,
  cardWorth,
  EVASION,
  handWorth,
  LOYALTY,
  landWorth,
  lifeWorth,
  lossOf,
  SPELL,
  statsWorth,
  worthOf,
} from "./worth.ts";

/** A creature can be chump-blocked or destroyed, so size beyond this adds nothing. */
const HUGE = 12;

/** A token may take its size from the game. */
function tokenWorth(game: Game, card: Card, context: Context): number {
  const base = card.abilities.statics.find(({ isDefining }) => isDefining)?.modifier.base;
  if (!base) return cardWorth(card);
  const size = (place: 0 | 1): number => Math.min(HUGE, amountOf(game, base[place], context));
  return statsWorth(size(0), size(1), card.keywords);
}

/** One seat's view of the changes so far, and of what they are worth to it. */
export class Forecast {
  readonly game: Game;
  readonly seat: Seat;
  value = 0;
  private readonly changed = new Map<Id, GameObject>();
  /** What lasting changes have added to each permanent's worth, which goes with it if it leaves. */
  private readonly growth: [Id, number][] = [];
  readonly lives: [number, number];
  /** Whether a change bears on who attacks and blocks. A trick does not, since it can wait for the blocks. */
  private shapesCombat = false;

  constructor(game: Game, seat: Seat) {
    this.game = game;
    this.seat = seat;
    this.lives = [game.players[0].life, game.players[1].life];
  }

  now(id: Id): GameObject {
    return this.changed.get(id) ?? objectAt(this.game, id);
  }

  private find(ref: Ref, context: Context): GameObject[] {
    return idsFor(this.game, ref, context)
      .map((id) => this.now(id))
      .filter(isPresent);
  }

  credit(seat: Seat, worth: number): void {
    this.value += seat === this.seat ? worth : -worth;
  }

  change({ id }: GameObject, changes: Partial<GameObject>): void {
    this.changed.set(id, Object.assign(copyObject(this.now(id)), changes));
  }

  gainLife(seat: Seat, amount: number): void {
    const before = this.lives[seat] as number;
    const after = Math.max(0, before + amount);
    this.lives[seat] = after;
    this.credit(
      seat,
      (seat === this.seat ? 1 + Number(after === 0) : 0.6) * (lifeWorth(after) - lifeWorth(before)),
    );
  }

  remove(object: GameObject, dies = true): void {
    if (!isPresent(this.now(object.id))) return;
    this.credit(object.controller, -lossOf(this.game, objectAt(this.game, object.id), dies));
    for (const [id, worth] of this.growth) if (id === object.id) this.credit(object.controller, -worth);
    this.change(object, { next: GONE });
  }

  private destroy(object: GameObject, canRegenerate = true): void {
    if (!has(object, KEYWORD.indestructible) && !(canRegenerate && object.shields > 0)) this.remove(object);
  }

  private damage(source: GameObject, to: GameObject, amount: number): void {
    if (amount <= 0 || to.protection & source.colours) return;
    if (isA(to, TYPE.player)) this.gainLife(to.id, -amount);
    else if (isA(to, TYPE.planeswalker)) this.addCounters(to, "loyalty", -amount);
    else if (to.abilities.replacements.some(({ kind }) => kind === "prevent damage")) this.grow(to, -1);
    else if (has(source, KEYWORD.deathtouch) || to.damage + amount >= to.toughness) this.destroy(to);
    else this.change(to, { damage: to.damage + amount });
  }

  alter(object: GameObject, changes: Partial<GameObject>, isLasting: boolean): void {
    const after = Object.assign(copyObject(object), changes);
    if (isA(after, TYPE.creature) && after.toughness <= after.damage) return void this.remove(object);
    this.changed.set(object.id, after);
    if (!isLasting) return;
    const [was, is] = [worthOf(this.game, object), worthOf(this.game, after)];
    this.credit(object.controller, -was);
    this.credit(after.controller, is);
    this.growth.push([object.id, is - was]);
  }

  private grow(object: GameObject, amount: number): void {
    this.alter(object, { power: object.power + amount, toughness: object.toughness + amount }, true);
  }

  addCounters(object: GameObject, counter: string, amount: number): void {
    if (counter === "+1/+1" || counter === "-1/-1") this.grow(object, counter === "+1/+1" ? amount : -amount);
    else if (counter !== "loyalty") this.credit(object.controller, 0.2 * amount);
    else if ((object.counters?.loyalty ?? 0) + amount <= 0) this.remove(object);
    else this.credit(object.controller, LOYALTY * amount);
  }

  modify(id: Id, modifier: Modifier, context: Context, isLasting: boolean): void {
    const object = this.now(id);
    const { base, plus, gains, loses, losesAbilities, control, addTypes, rules, blockedOnlyBy } = modifier;
    const stat = (place: 0 | 1, present: number): number =>
      (base ? amountOf(this.game, base[place], context) : present) +
      (plus ? amountOf(this.game, plus[place], context) : 0);
    if (base && addTypes && isA(object, TYPE.creature)) return;
    this.shapesCombat ||=
      !isLasting &&
      (control || blockedOnlyBy !== null || (addTypes | rules | (gains & (EVASION | KEYWORD.trample))) !== 0);
    this.alter(
      object,
      {
        power: stat(0, object.power),
        toughness: stat(1, object.toughness),
        keywords: losesAbilities ? 0 : (object.keywords | gains) & ~loses,
        abilities: losesAbilities ? UNKNOWN.abilities : object.abilities,
        types: object.types | addTypes,
        rules: object.rules | rules,
        controller: control ? context.controller : object.controller,
        attacking: control ? NOTHING : object.attacking,
        protection: modifier.protection ? ANY_COLOUR : object.protection,
        blockedOnlyBy: blockedOnlyBy ? [blockedOnlyBy] : object.blockedOnlyBy,
        // The one ability that a trick grants brings the creature back.
        shields: object.shields + modifier.grants.length,
      },
      isLasting,
    );
  }

  /** It depends on nothing that moving the Equipment changes, so no Equipment goes back and forth. */
  private fitOf(equipment: GameObject, host: GameObject): number {
    const isUseful = this.game.step === "first main" ? !whyCannotAttack(host) : !host.tapped;
    const share =
      host.rules & RULE["can't attack"] || (isAnimated(host) && this.game.step === "second main")
        ? 0
        : 0.6 + (host.card.keywords & EVASION ? 0.25 : 0) + (isUseful ? 0.3 : 0);
    return share * attachmentWorth(equipment.card) + 0.01 * host.card.power;
  }

  private attach(equipment: GameObject, host: GameObject): void {
    this.value += this.fitOf(equipment, host) - 0.2;
    // It falls off what is a creature only for this turn.
    if (equipment.abilities.events & EVENT.unattached && isAnimated(host)) this.remove(host);
    if (equipment.attachedTo === NOTHING) return;
    const bearer = this.now(equipment.attachedTo);
    this.value -= this.fitOf(equipment, bearer);
    if (bearer.card.toughness === 0 || equipment.abilities.events & EVENT.unattached) this.remove(bearer);
  }

  move(object: GameObject, to: EffectOf<"move">["to"], taker: Seat = object.owner): void {
    const { game } = this;
    const { zone, owner, printed, isToken } = object;
    if (zone === "library" && !knows(this.seat, object)) return;
    if (to === "battlefield") return void this.credit(taker, isToken ? 0 : cardWorth(printed));
    if (zone === "battlefield") this.remove(object, false);
    else if (zone === "hand") this.credit(owner, -handWorth(game, object));
    else if (zone === "library" && to === "graveyard") this.credit(owner, CARD - handWorth(game, object));
    else if (zone === "graveyard" && to === "exile") this.credit(owner, printed.ways.length > 1 ? -1 : -0.02);
    if (isToken || (to !== "hand" && to !== "library")) return;
    const tempo = zone === "battlefield" ? 0.2 * printed.manaValue : 0;
    this.credit(owner, handWorth(game, object) - tempo - (to === "library" ? CARD : 0));
  }

  private choose({ purpose, who, from, least, most, only }: EffectOf<"choose">, context: Context): void {
    const { game } = this;
    context.it = context.rest = [];
    for (const seat of idsFor(game, who, context)) {
      const own = Object.assign(copyContext(context), { controller: seat });
      // A land that the opponent is given comes too late to count for much.
      if (purpose === "search" && seat !== context.controller) this.credit(seat, 0.6 * landWorth(game, seat));
      else if (purpose === "search") this.credit(seat, most * (0.5 + 1.05 * landWorth(game, seat)));
      else if (purpose === "bottom") this.credit(seat, 0.25 * most);
      else if (purpose === "split") this.credit(seat, -2.5 * CARD);
      else if (purpose === "take") this.credit(seat, 1.2 * CARD);
      else if (purpose === "strip")
        this.credit(seat, Math.min(1.2 * CARD, 0.7 * playerAt(game, otherSeat(seat)).hand.length));
      else if (purpose === "name") this.value -= Math.abs(this.find(from, own).length - 1.4) * 0.4;
      else if (purpose === "discard") {
        const cards = Math.min(
          only ? 1 : least,
          playerAt(game, seat).hand.length + Number(seat === context.controller),
        );
        this.credit(seat, -cards * (seat === context.controller ? 1 : 1.6));
      } else if (purpose === "sacrifice" || purpose === "return") {
        const cheapest = this.find(from, own).sort((a, b) => lossOf(game, a) - lossOf(game, b));
        for (const object of cheapest.slice(0, least))
          if (purpose === "return") this.move(object, "hand");
          else this.remove(object);
      }
    }
  }

  private counter(spell: GameObject): void {
    this.change(spell, { next: GONE });
    // What an instant or a sorcery would have done is counted by `outlook`.
    if (!isA(spell, SPELL)) this.credit(spell.controller, -cardWorth(spell.card));
  }

  private carryOut(effect: Effect, context: Context): void {
    const { game } = this;
    const objects = "what" in effect ? this.find(effect.what, context) : [];
    const seats = "who" in effect ? idsFor(game, effect.who, context) : [];
    const amount =
      "amount" in effect && effect.amount !== "divided" ? amountOf(game, effect.amount, context) : 0;
    switch (effect.kind) {
      case "damage": {
        const source = this.now(idsFor(game, effect.from, context)[0] ?? context.source);
        const dealt =
          typeof effect.amount === "object" && effect.amount.kind === "power" ? source.power : amount;
        for (const ref of effect.to)
          for (const [place, to] of this.find(ref, context).entries())
            this.damage(source, to, context.split[place] ?? dealt);
        return;
      }
      case "fight": {
        const [[one], [other]] = [objects, this.find(effect.against, context)];
        if (!one || !other) return;
        this.damage(one, other, one.power);
        return void this.damage(other, one, other.power);
      }
      case "gain life":
      case "lose life":
        for (const seat of seats) this.gainLife(seat, effect.kind === "gain life" ? amount : -amount);
        return;
      case "draw":
        for (const seat of seats)
          this.credit(seat, amount * (playerAt(game, seat).library.length > amount + 3 ? CARD : -CARD));
        return;
      case "token":
        for (const seat of seats) this.credit(seat, amount * tokenWorth(game, effect.card, context));
        context.it = [];
        return;
      case "move":
        // A card that was just exiled may be brought back, although it is gone.
        for (const object of effect.what === "it" ? objectsAt(game, context.it) : objects)
          this.move(object, effect.to, effect.arrival.controller && context.controller);
        context.it = idsOf(objects);
        return;
      case "choose":
        return void this.choose(effect, context);
      case "if": {
        const { condition } = effect;
        const isLuck = condition.kind === "matches" && condition.ref === "it";
        return void this.run(
          isLuck || holds(game, condition, context) ? effect.effects : effect.otherwise,
          context,
        );
      }
      case "option": {
        const isTaken =
          seats[0] !== this.seat ||
          appraise(game, this.seat, effect.options[0]?.effects ?? [], context, false) >= 0;
        return void this.run(isTaken ? (effect.options[0]?.effects ?? []) : [], context);
      }
      case "pay": {
        const canPay = findPayment(manaSources(game, seats[0] ?? this.seat), effect.mana);
        return void this.run(canPay ? effect.effects : effect.otherwise, context);
      }
      case "emblem":
      case "token copy":
        return void this.credit(context.controller, effect.kind === "emblem" ? 20 : 5.5);
      case "allow play":
        return void this.credit(context.controller, 1.3 * CARD);
      case "shuffle": {
        // A card that is put on top takes the place of a draw.
        if (effect.keepsIt) return void this.credit(context.controller, -CARD);
        const top = objectAt(game, playerAt(game, this.seat).library.at(-1) ?? this.seat);
        if (top.zone === "library" && knows(this.seat, top)) this.value += CARD - handWorth(game, top);
        return;
      }
    }
    for (const object of objects) this.affect(object, effect, context);
  }

  private affect(object: GameObject, effect: Effect, context: Context): void {
    const power = isA(object, TYPE.creature) ? object.power : 0;
    switch (effect.kind) {
      case "destroy":
        return void this.destroy(object, effect.canRegenerate);
      case "sacrifice":
        return void this.remove(object);
      case "counter":
        return void this.counter(object);
      case "counters":
        return void this.addCounters(object, effect.counter, effect.amount);
      case "modify":
        return void this.modify(object.id, effect.modifier, context, effect.until !== "end of turn");
      case "regenerate":
        return void this.change(object, { shields: object.shields + 1 });
      case "freeze":
        return void this.credit(object.controller, -0.1 - 0.4 * power);
      case "tap":
      case "untap":
        this.shapesCombat ||= power > 0;
        if (object.tapped && effect.kind === "untap") this.credit(object.controller, 0.1);
        return void this.alter(
          object,
          { tapped: effect.kind === "tap" },
          (object.rules & RULE["doesn't untap"]) !== 0,
        );
      case "attach":
        for (const host of this.find(effect.to, context)) this.attach(object, host);
    }
  }

  run(effects: readonly Effect[], context: Context): void {
    for (const effect of effects) this.carryOut(effect, context);
  }

  /** This turn's combat, as far as it is still to come. */
  private combat(isShaped: boolean): number {
    const { game } = this;
    const { step, active } = game;
    const isPlanned =
      isShaped && (step === "beginning of combat" || (step === "first main" && active === this.seat));
    if (!isPlanned && step !== "declare attackers" && step !== "declare blockers") return 0;
    const permanents = game.battlefield.map((id) => this.now(id));
    const [own, life] = [this.lives[active] as number, this.lives[otherSeat(active)] as number];
    if (isPlanned)
      return planAttacks(game, withAnimated(game, permanents, otherSeat(active)), [own, life])[0]?.score ?? 0;
    const fighters = permanents
      .filter((object) => isPresent(object) && isA(object, TYPE.creature))
      .map((object) => fighterOf(game, object));
    const attackers = fighters.filter(({ object }) => object.attacking !== NOTHING);
    if (step === "declare blockers") {
      const blockersOf = (id: Id): Fighter[] => fighters.filter(({ object }) => object.blocking === id);
      return scoreOf(
        attackers.map((one) => fight(one, blockersOf(one.object.id), one.object.isBlocked)),
        life,
      );
    }
    matchUp(
      game,
      attackers,
      fighters.filter(({ object }) => object.controller !== active && !object.tapped),
    );
    return scoreOf(planBlocks(attackers, life), life);
  }

  /** Lets the stack resolve, and then combat. */
  private outlook(isShaped: boolean): number {
    const { game, seat } = this;
    for (let place = game.tasks.length === 0 ? game.stack.length : 0; place > 0; place--) {
      const top = this.now(game.stack[place - 1] as Id);
      if (!top.context || !isPresent(top)) continue;
      const context = copyContext(top.context);
      const { targets, effects } = context.script;
      const isLegal = (slot: number): boolean =>
        (context.targets[slot] ?? []).some((id) =>
          canTarget(game, targets[slot] as Target, this.now(id), context),
        );
      if (targets.every((_, slot) => isLegal(slot))) this.run(effects, context);
    }
    return this.value + (game.active === seat ? 1 : -1) * this.combat(isShaped);
  }

  /** The worth of the changes, with the difference that they make to what is about to happen. */
  total(): number {
    if (this.changed.size === 0 && !this.game.hasAttackers) return this.value;
    // Read once, since the stack's own effects may set it.
    const { shapesCombat } = this;
    return this.outlook(shapesCombat) - new Forecast(this.game, this.seat).outlook(shapesCombat);
  }
}

export function appraise(
  game: Game,
  seat: Seat,
  effects: readonly Effect[],
  context: Context,
  looksAhead = true,
): number {
  const forecast = new Forecast(game, seat);
  forecast.run(effects, copyContext(context));
  return looksAhead ? forecast.total() : forecast.value;
}
