/** What can be told of a card from its data alone: whether each target is one to harm or to help. */
import { effectsIn } from "./effects.ts";
import { type Card, type Effect, type Modifier, type Ref, RULE, type Script, type Target } from "./types.ts";

export function isHarmful({ control, losesAbilities, plus, rules }: Modifier): boolean {
  const shrinks = plus?.some((amount) => typeof amount === "number" && amount < 0) ?? false;
  return control || losesAbilities || shrinks || (rules & ~RULE["can't be blocked"]) !== 0;
}

/** Null if the effect does nothing to the target. */
function verdictOf(
  effect: Effect,
  isTarget: (ref: Ref) => boolean,
  script: Script,
  target: Target,
): boolean | null {
  switch (effect.kind) {
    case "damage":
      return effect.to.some(isTarget) || (isTarget(effect.from) ? false : null);
    case "fight":
      return isTarget(effect.against) || (isTarget(effect.what) ? false : null);
    case "draw":
    case "gain life":
      return isTarget(effect.who) ? false : null;
    case "lose life":
    case "choose":
    case "emblem":
      return isTarget(effect.who) || null;
    case "attach":
      return isTarget(effect.to) ? false : null;
  }
  if (!("what" in effect) || !isTarget(effect.what)) return null;
  if (effect.kind === "modify") return isHarmful(effect.modifier);
  if (effect.kind === "counters") return effect.counter === "-1/-1";
  if (effect.kind !== "move") return effect.kind !== "untap" && effect.kind !== "regenerate";
  if (target.filter.zone === "graveyard") return effect.to === "exile";
  // Only the next effect can bring it straight back. For a later one, "it" may be another card.
  const effects = effectsIn(script.effects);
  const next = effects[effects.indexOf(effect) + 1];
  return !(next?.kind === "move" && next.to === "battlefield" && next.what === "it");
}

const known = new WeakMap<Target, boolean>();

/** An Aura's target is judged by what the card does once attached. */
export function harms(card: Card, script: Script, target: Target): boolean {
  let verdict = known.get(target);
  if (verdict !== undefined) return verdict;
  const alias = script.targets[0] === target ? "target" : "second target";
  const isTarget = (ref: Ref): boolean =>
    ref === target || ref === alias || (typeof ref === "object" && ref.kind === "hand" && isTarget(ref.of));
  const { statics, triggered } = card.abilities;
  verdict =
    card.enchant && script.effects.length === 0
      ? statics.some(({ modifier }) => isHarmful(modifier)) ||
        triggered.some(({ modes }) => modes[0]?.effects[0]?.kind === "tap")
      : (effectsIn(script.effects)
          .map((effect) => verdictOf(effect, isTarget, script, target))
          .find((found) => found !== null) ?? true);
  known.set(target, verdict);
  return verdict;
}
