/** Choosing attackers and blockers. */
import { sumOf, toggled } from "../../../engine/arrays.ts";
import type { AttackOptions, BlockOption, Id, Move, PlayTable } from "../../../magic/play/public.ts";
import {
  CHOSEN,
  type Choice,
  type Decision,
  make,
  marked,
  nameAt,
  OPEN,
  type Outcome,
  type Pair,
  type Plan,
  permanentAt,
  type Situation,
} from "./decision.ts";

export function ableAttackers(attack: AttackOptions | null): Id[] {
  return attack?.creatures.filter(({ whyNot }) => whyNot === null).map(({ id }) => id) ?? [];
}

/** These attack the player, and so do all that must. */
export function attackWith({ table, seat }: Situation, ids: readonly Id[]): Outcome {
  const forced =
    table.attack?.creatures.filter(({ must, whyNot }) => must && !whyNot).map(({ id }) => id) ?? [];
  const focus = [...new Set([...forced, ...ids])];
  return { plan: { pairs: focus.map((id) => [id, 1 - seat]), focus } };
}

/** A lone attacker with one thing to attack leaves nothing to edit, so it goes at once. */
export function allAttack(situation: Situation, able: readonly Id[]): Choice {
  const { table, seat } = situation;
  const [lone, second] = table.attack?.creatures.filter(({ id }) => able.includes(id)) ?? [];
  if (!lone || second || lone.canExert || table.attack?.defenders.length !== 1)
    return { label: "All attack", outcome: attackWith(situation, able) };
  return {
    label: "Attack with 1",
    hint: `${permanentAt(table, lone.id)?.stats?.[0]} power`,
    outcome: make({ kind: "attack", attackers: [[lone.id, 1 - seat]], exerted: [] }),
  };
}

export function attacking(situation: Situation, plan: Plan, attack: AttackOptions): Decision {
  const { table, seat } = situation;
  const able = ableAttackers(attack);
  const forced = attack.creatures
    .filter(({ must, whyNot }) => must && !whyNot)
    .map(({ id }): Pair => [id, 1 - seat]);
  const { pairs = forced, focus = [] } = plan;
  const attackers = pairs.map(([id]) => id);
  const exerted = plan.exerted?.filter((id) => attackers.includes(id)) ?? [];
  const isAsked = table.waiting?.for === "attack";
  const hasWalkers = attack.defenders.length > 1;

  const tap = (id: Id): Outcome | undefined => {
    if (attack.defenders.includes(id) && attackers.length > 0) {
      const aimed = focus.some((other) => attackers.includes(other)) ? focus : attackers;
      return {
        plan: { exerted, pairs: pairs.map((pair) => (aimed.includes(pair[0]) ? [pair[0], id] : pair)) },
      };
    }
    const creature = attack.creatures.find((other) => other.id === id);
    if (!creature) return undefined;
    if (creature.whyNot) return { refusal: `${nameAt(situation, id)} cannot attack. ${creature.whyNot}` };
    if (!attackers.includes(id))
      return { plan: { exerted, pairs: [...pairs, [id, 1 - seat]], focus: [...focus, id] } };
    if (creature.must) return { refusal: `${nameAt(situation, id)} must attack.` };
    const rest = pairs.filter(([other]) => other !== id);
    return { plan: rest.length > 0 ? { exerted, focus, pairs: rest } : {} };
  };
  const declare = make({ kind: "attack", attackers: pairs, exerted });
  const all = allAttack(situation, able);
  const power = sumOf(attackers, (id) => permanentAt(table, id)?.stats?.[0] ?? 0);
  return {
    prompt:
      hasWalkers && attackers.length > 0
        ? "Tap a planeswalker to send the latest attackers at it."
        : "Tap the creatures that attack.",
    marks: new Map([
      ...marked(able, OPEN),
      ...marked(hasWalkers && attackers.length > 0 ? attack.defenders : [], OPEN),
      ...marked(attackers, { look: "chosen", tag: "Attack" }),
      ...marked(exerted, { look: "chosen", tag: "Exert" }),
    ]),
    links: hasWalkers ? pairs.map(([from, to]) => ({ from, to, kind: "attack" })) : [],
    tap,
    options: attack.creatures
      .filter(({ id, canExert }) => canExert && attackers.includes(id))
      .map(({ id }) => ({
        label: `Exert ${nameAt(situation, id)}`,
        hint: "It will skip its next untap.",
        isOn: exerted.includes(id),
        outcome: { plan: { ...plan, pairs, exerted: toggled(exerted, id) } },
      })),
    buttons:
      attackers.length === 0
        ? [{ label: "No attack", outcome: declare }, all]
        : [
            ...(isAsked && !plan.pairs ? [] : [{ label: "Cancel", outcome: { plan: {} } }]),
            ...(attackers.length < able.length ? [all] : []),
            {
              label: `Attack with ${attackers.length}`,
              hint: `${power} power`,
              isPrimary: true,
              outcome: declare,
            },
          ],
  };
}

/** The damage that would reach the defending player, if nothing else happened. */
function damageThrough(table: PlayTable, blocks: readonly Pair[]): number {
  return sumOf(table.battlefield, ({ id, attacking: defender, stats, keywords }) => {
    if (defender !== 1 - table.active) return 0;
    const power = Math.max(0, stats?.[0] ?? 0) * (keywords.includes("double strike") ? 2 : 1);
    const blockers = blocks.flatMap(
      ([blocker, attacker]) => (attacker === id && permanentAt(table, blocker)) || [],
    );
    if (blockers.length > 0 && !keywords.includes("trample")) return 0;
    const soaked = sumOf(blockers, (blocker) =>
      keywords.includes("deathtouch") ? 1 : (blocker.stats?.[1] ?? 0) - blocker.damage,
    );
    return Math.max(0, power - soaked);
  });
}

export function blocking(situation: Situation, plan: Plan, options: readonly BlockOption[]): Decision {
  const { table, seat } = situation;
  const { pairs = [], focus: [focus] = [] } = plan;
  const legal = options.filter(({ whyNot }) => whyNot === null);
  const involving = (id: Id | undefined, among = legal): BlockOption[] =>
    among.filter(({ blocker, attacker }) => blocker === id || attacker === id);
  const blockers = pairs.map(([id]) => id);
  const paired = ({ blocker, attacker, whyNot }: BlockOption): Outcome =>
    whyNot
      ? { refusal: `${nameAt(situation, blocker)} cannot block ${nameAt(situation, attacker)}. ${whyNot}` }
      : { plan: { pairs: [...pairs, [blocker, attacker]] } };

  const tap = (id: Id): Outcome | undefined => {
    if (blockers.includes(id)) return { plan: { pairs: pairs.filter(([other]) => other !== id) } };
    if (id === focus) return { plan: { pairs } };
    const [completed] = involving(id, involving(focus, [...options]));
    if (completed) return paired(completed);
    const [first, second] = involving(id).filter(({ blocker }) => !blockers.includes(blocker));
    if (first) return second || first.attacker === id ? { plan: { pairs, focus: [id] } } : paired(first);
    const barred = involving(id, [...options]).find(({ whyNot }) => whyNot);
    return barred && paired(barred);
  };
  const open =
    focus === undefined
      ? legal.map(({ blocker }) => blocker)
      : involving(focus).map(({ blocker, attacker }) => (blocker === focus ? attacker : blocker));
  const through = damageThrough(table, pairs);
  const isLethal = through >= (table.players[seat]?.life ?? 0);
  const couldDoMore = legal.some(({ blocker }) => !blockers.includes(blocker)) || pairs.length > 0;
  const menacing = pairs.find(
    ([, id]) =>
      permanentAt(table, id)?.keywords.includes("menace") &&
      pairs.filter(([, other]) => other === id).length < 2,
  );
  // Blocks may be chosen while the defender still has priority, which saves them a tap.
  const passes: Move[] = table.waiting?.for === "priority" ? [{ kind: "pass" }] : [];
  const declare: Outcome = menacing
    ? { refusal: `${nameAt(situation, menacing[1])} has menace, so it takes two creatures to block it.` }
    : {
        moves: [...passes, { kind: "block", blocks: pairs }],
        warning:
          isLethal && couldDoMore ? `${through} damage would get through, and that is lethal.` : undefined,
      };
  return {
    prompt:
      focus === undefined
        ? "Tap a blocker, then the attacker that it blocks."
        : `Tap what ${legal.some(({ blocker }) => blocker === focus) ? `${nameAt(situation, focus)} blocks` : `blocks ${nameAt(situation, focus)}`}.`,
    marks: new Map([
      ...marked(open, OPEN),
      ...marked(blockers, { look: "chosen", tag: "Block" }),
      ...marked(focus === undefined ? [] : [focus], CHOSEN),
    ]),
    links: pairs.map(([from, to]) => ({ from, to, kind: "block" })),
    tap,
    buttons: [
      ...(pairs.length > 0 ? [{ label: "Clear", outcome: { plan: {} } }] : []),
      {
        label: pairs.length > 0 ? `Block with ${pairs.length}` : "No blocks",
        hint: `take ${through}${isLethal ? ", which is lethal" : ""}`,
        isPrimary: pairs.length > 0,
        outcome: declare,
      },
    ],
  };
}
