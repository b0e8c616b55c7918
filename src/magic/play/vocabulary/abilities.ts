/** The words for abilities, and how a card is put together from them. */
import { type CostParts, coloursOf, cost, manaCost } from "./costs.ts";
import { type Changes, type Effects, flat, modifier } from "./effects.ts";
import { SELF, target } from "./filters.ts";
import {
  type Abilities,
  type Activated,
  bitsOf,
  type Card,
  type Condition,
  type Effect,
  type Entering,
  EVENT,
  type EventName,
  type Filter,
  KEYWORD,
  type Keyword,
  type ManaAbility,
  type Ref,
  type Replacement,
  type Script,
  type Spending,
  type Static,
  type Target,
  type Triggered,
  TYPE,
  type TypeName,
  type Way,
  type Zone,
} from "./types.ts";

/** Abilities that an effect hands on, in a token or otherwise, have targets of their own. */
function targetsIn(part: unknown): Target[] {
  if (typeof part !== "object" || part === null || "targets" in part) return [];
  return "kind" in part && part.kind === "target" ? [part as Target] : Object.values(part).flatMap(targetsIn);
}

function script(label: string, effects: Effects): Script {
  const listed = flat(effects);
  return { label, targets: [...new Set(targetsIn(listed))], effects: listed };
}

type Modes = Readonly<Record<string, Effects>>;

/** "Choose one", by label. */
export function chooseOne(modes: Modes): { readonly modes: readonly Script[] } {
  return { modes: Object.entries(modes).map(([label, effects]) => script(label, effects)) };
}

type Body = Effects | ReturnType<typeof chooseOne>;

function modesOf(body: Body): readonly Script[] {
  return "modes" in body ? body.modes : [script("", body)];
}

interface Trigger {
  readonly subject?: Filter;
  readonly other?: Filter;
  readonly if?: Condition;
  readonly zone?: Zone;
}

/** The subject is the ability's own source, unless the trigger names another. A step's subject is the active player. */
export function whenever(events: EventName | readonly EventName[], trigger: Trigger, body: Body): Triggered {
  return {
    kind: "triggered",
    events: bitsOf(EVENT, events),
    subject: trigger.subject ?? SELF,
    other: trigger.other ?? null,
    condition: trigger.if ?? null,
    zone: trigger.zone ?? "battlefield",
    modes: modesOf(body),
  };
}

export const when = (events: EventName | readonly EventName[], body: Body): Triggered =>
  whenever(events, {}, body);

/** A delayed trigger (603.7), in which the given objects are "it". */
export const later = (what: Ref, ability: Triggered): Effect => ({ kind: "delay", ability, what });

interface Activation
  extends CostParts,
    Partial<Pick<Activated, "name" | "zone" | "timing" | "limit" | "isSpecialAction">> {
  readonly if?: Condition;
}

/** The label says in a few words what the ability does, for its button. */
export function activated(how: Activation, label: string, effects: Effects): Activated {
  return {
    kind: "activated",
    name: how.name ?? "",
    cost: cost(how),
    zone: how.zone ?? "battlefield",
    timing: how.timing ?? "instant",
    limit: how.limit ?? null,
    condition: how.if ?? null,
    isSpecialAction: how.isSpecialAction ?? false,
    script: script(label, effects),
  };
}

export function loyalty(change: number, label: string, effects: Effects): Activated {
  return activated({ counters: ["loyalty", change], timing: "sorcery", limit: "loyalty" }, label, effects);
}

/** Taps for any one of these letters, or for the colour chosen as it entered. */
export function mana(
  letters: string,
  how: CostParts & { readonly amount?: number } = {},
  effects: Effects = [],
): ManaAbility {
  const colours = letters === "chosen" ? letters : coloursOf(letters);
  return {
    kind: "mana",
    cost: cost({ tap: true, ...how }),
    colours,
    amount: how.amount ?? 1,
    effects: flat(effects),
  };
}

export function always(affects: Ref, changes: Changes, condition: Condition | null = null): Static {
  return { kind: "static", affects, condition, modifier: modifier(changes), isDefining: false };
}

export function enters(
  how: Partial<Omit<Entering, "kind" | "condition" | "effects">> & { readonly if?: Condition },
  effects: Effects = [],
): Entering {
  return {
    kind: "entering",
    condition: how.if ?? null,
    may: how.may ?? null,
    tapped: how.tapped ?? false,
    counters: how.counters ?? null,
    choose: how.choose ?? null,
    copy: how.copy ?? null,
    effects: flat(effects),
  };
}

export const ENTERS_TAPPED = enters({ tapped: true });

export function way(
  name: string,
  how: CostParts & Partial<Pick<Way, "zone" | "exiles">> & { readonly if?: Condition },
): Way {
  return {
    kind: "way",
    name,
    zone: how.zone ?? "hand",
    cost: cost(how),
    condition: how.if ?? null,
    exiles: how.exiles ?? false,
  };
}

/** What a card's text is made of. */
export type Line =
  | Keyword
  | Triggered
  | Activated
  | ManaAbility
  | Static
  | Replacement
  | Way
  | { readonly kind: "spell"; readonly modes: readonly Script[] }
  | { readonly kind: "enchant"; readonly filter: Filter }
  | { readonly kind: "kicker"; readonly mana: string }
  | { readonly kind: "additional cost"; readonly spending: Spending }
  | { readonly kind: "discount"; readonly condition: Condition; readonly amount: number }
  | readonly Line[];

export const spell = (body: Body): Line => ({ kind: "spell", modes: modesOf(body) });
export const enchant = (filter: Filter): Line => ({ kind: "enchant", filter });
export const kicker = (extra: string): Line => ({ kind: "kicker", mana: extra });

type Part = Exclude<Line, string | readonly Line[]>;

function flatLines(line: Line): (Part | Keyword)[] {
  return typeof line === "string" || "kind" in line ? [line] : line.flatMap(flatLines);
}

export function abilitiesOf(parts: readonly Part[]): Abilities {
  const triggered = parts.filter((part) => part.kind === "triggered");
  return {
    events: triggered.reduce((events, ability) => events | ability.events, 0),
    triggered,
    activated: parts.filter((part) => part.kind === "activated"),
    mana: parts.filter((part) => part.kind === "mana"),
    statics: parts.filter((part) => part.kind === "static"),
    replacements: parts.filter(
      (part) =>
        part.kind === "entering" || part.kind === "others enter tapped" || part.kind === "prevent damage",
    ),
  };
}

/** What is printed on a card, around its rules text. */
export interface Printed {
  readonly name: string;
  readonly cost?: string;
  /** Such as "Legendary Creature — Dog". */
  readonly type?: string;
  /** Power and toughness, or loyalty. */
  readonly stats?: string;
  readonly colours?: readonly string[];
  readonly text?: string;
}

function waysOf(printed: string, parts: readonly Part[]): Way[] {
  const spending = parts.find((part) => part.kind === "additional cost")?.spending;
  const others = parts.flatMap((part) => {
    if (part.kind === "kicker") return way("kicker", { mana: printed + part.mana, spending });
    return part.kind === "way" ? part : [];
  });
  return [way("", { mana: printed, spending }), ...others];
}

export function define(printed: Printed, lines: Line): Card {
  const [typeWords = "", subtypeWords] = (printed.type ?? "").split(" — ");
  const types = bitsOf(
    TYPE,
    typeWords
      .toLowerCase()
      .split(" ")
      .filter((word): word is TypeName => word in TYPE),
  );
  const [power = 0, toughness = 0] = (printed.stats ?? "").split("/").map((stat) => Number(stat) || 0);
  const isPlaneswalker = (types & TYPE.planeswalker) !== 0;
  const all = flatLines([lines, isPlaneswalker ? enters({ counters: ["loyalty", power] }) : []]);
  const parts = all.filter((line) => typeof line !== "string");
  const aura = parts.find((part) => part.kind === "enchant")?.filter ?? null;
  const price = manaCost(printed.cost ?? "");
  return {
    name: printed.name,
    cost: price,
    manaValue: price.generic + price.pips.length,
    types,
    subtypes: subtypeWords?.split(" ") ?? [],
    colours: coloursOf(printed.colours?.join("") ?? ""),
    power: isPlaneswalker ? 0 : power,
    toughness,
    keywords: bitsOf(
      KEYWORD,
      all.filter((line) => typeof line === "string"),
    ),
    abilities: abilitiesOf(parts),
    modes: parts.find((part) => part.kind === "spell")?.modes ?? [
      { label: "", targets: aura ? [target(aura)] : [], effects: [] },
    ],
    ways: types & TYPE.land ? [] : waysOf(printed.cost ?? "", parts),
    discount: parts.find((part) => part.kind === "discount") ?? null,
    enchant: aura,
    text: printed.text ?? "",
  };
}
