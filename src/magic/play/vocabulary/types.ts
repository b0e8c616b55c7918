/** What a card is made of. All of it is plain data, so a state that points to it can be copied and sent. */

/** Card types and supertypes, as bits. Players, abilities on the stack and emblems are objects too. */
export const TYPE = {
  creature: 1,
  artifact: 2,
  enchantment: 4,
  land: 8,
  planeswalker: 16,
  instant: 32,
  sorcery: 64,
  legendary: 128,
  basic: 256,
  player: 512,
  ability: 1024,
  emblem: 2048,
} as const;
export type TypeName = keyof typeof TYPE;

/** The five colours, and colourless mana, as bits. */
export const COLOUR = { white: 1, blue: 2, black: 4, red: 8, green: 16, colourless: 32 } as const;
export type ColourName = keyof typeof COLOUR;
export const ANY_COLOUR = 31;

/** The keywords that the rules themselves look for. Others are compositions, in `keywords.ts`. */
export const KEYWORD = {
  flying: 1,
  reach: 2,
  "first strike": 4,
  "double strike": 8,
  deathtouch: 16,
  trample: 32,
  lifelink: 64,
  vigilance: 128,
  haste: 256,
  defender: 512,
  menace: 1024,
  fear: 2048,
  shadow: 4096,
  islandwalk: 8192,
  hexproof: 16384,
  shroud: 32768,
  indestructible: 65536,
  flash: 131072,
  convoke: 262144,
  delve: 524288,
  exert: 1048576,
} as const;
export type Keyword = keyof typeof KEYWORD;

/** Changes to the rules for one permanent. They are not abilities, so it cannot lose them (613.11). */
export const RULE = {
  "can't attack": 1,
  "can't block": 2,
  "can't be blocked": 4,
  "must attack": 8,
  "doesn't untap": 16,
  "can't activate": 32,
  "can't make mana": 64,
} as const;
export type Rule = keyof typeof RULE;

/** What may have happened to a player this turn. */
export const FACT = {
  "lost life": 1,
  "lost a permanent": 2,
  "lost a creature": 4,
  "was dealt damage": 8,
} as const;

export const EVENT = {
  enters: 1,
  leaves: 2,
  dies: 4,
  sacrificed: 8,
  attacks: 16,
  exerted: 32,
  /** Once for all that a source deals at one time. The next two happen for each recipient. */
  "deals damage": 64,
  "deals damage to": 2097152,
  "deals combat damage": 128,
  cast: 256,
  cycled: 512,
  targeted: 1024,
  tapped: 2048,
  unattached: 4096,
  "changes control": 8192,
  "runs out of counters": 16384,
  draws: 32768,
  upkeep: 65536,
  "beginning of combat": 131072,
  "end of combat": 262144,
  "end step": 524288,
  /** A state trigger (603.8), which has only its condition. */
  state: 1048576,
} as const;
export type EventName = keyof typeof EVENT;

export function bitsOf<Name extends string>(
  table: Readonly<Record<Name, number>>,
  names: Name | readonly Name[] = [],
): number {
  return (typeof names === "string" ? [names] : names).reduce((bits, name) => bits | table[name], 0);
}

export function namesIn<Name extends string>(table: Readonly<Record<Name, number>>, bits: number): Name[] {
  return (Object.keys(table) as Name[]).filter((name) => bits & table[name]);
}

export type Zone = "library" | "hand" | "battlefield" | "graveyard" | "stack" | "exile" | "command";

/** A test that few filters need, beside the usual ones. */
export type Test =
  | {
      readonly kind: "less than" | "at most" | "at least" | "exactly";
      readonly stat: Stat;
      readonly amount: Amount;
    }
  | { readonly kind: "is"; readonly ref: Ref }
  | { readonly kind: "targets only"; readonly filter: Filter }
  | { readonly kind: "controlled by"; readonly ref: Ref }
  | {
      readonly kind:
        | "tapped"
        | "untapped"
        | "attacking"
        | "unblocked"
        | "nontoken"
        | "named"
        | "damaged by source"
        | "controller hit by source";
    };

export type Stat = "power" | "toughness" | "manaValue";

export interface Filter {
  /** Where to look for candidates. Testing one given object ignores it. */
  readonly zone: Zone;
  /** Any one of these will do. 0 is anything. */
  readonly types: number;
  readonly allTypes: number;
  readonly notTypes: number;
  readonly subtype: string | null;
  readonly notSubtype: string | null;
  readonly notColours: number;
  readonly keywords: number;
  readonly notKeywords: number;
  /** Outside the battlefield and the stack, a card's owner counts as its controller. */
  readonly controller: "you" | "opponent" | null;
  readonly identity: "self" | "other" | null;
  readonly tests: readonly Test[];
}

export interface Target {
  readonly kind: "target";
  readonly filter: Filter;
  readonly least: number;
  readonly most: number;
  /** The damage to divide among these targets, if any. */
  readonly divides: number;
}

/**
 * Some objects or players. `subject` and `other` are the two parties to the event that triggered the ability.
 * `it` is what the last effect chose, made or moved, and `rest` what it left. `spent` paid a cost.
 */
export type Ref =
  | "self"
  | "attached"
  | "linked"
  | "you"
  | "opponent"
  | "each player"
  | "target"
  | "second target"
  | "subject"
  | "other"
  | "it"
  | "rest"
  | "spent"
  | Target
  | { readonly kind: "each"; readonly filter: Filter }
  | { readonly kind: "top"; readonly amount: number; readonly of: Ref }
  | { readonly kind: "controller" | "became" | "hand" | "greatest power"; readonly of: Ref };

export type Amount =
  | number
  | "x"
  | "that much"
  | { readonly kind: Stat | "life" | "count"; readonly of: Ref }
  | { readonly kind: "counters"; readonly counter: string; readonly of: Ref };

export type Condition =
  | { readonly kind: "matches"; readonly ref: Ref; readonly filter: Filter }
  | { readonly kind: "greater"; readonly left: Amount; readonly right: Amount }
  | { readonly kind: "cast with"; readonly way: string }
  | { readonly kind: "chose"; readonly option: number }
  | { readonly kind: "happened"; readonly fact: number; readonly to: Ref }
  | { readonly kind: "cast from hand" | "your turn" | "came since last upkeep" }
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] };

export interface ManaCost {
  /** As printed, such as "{X}{R}". */
  readonly text: string;
  readonly generic: number;
  /** For each coloured symbol, the colours that pay it. */
  readonly pips: readonly number[];
  readonly hasX: boolean;
  /** The colours that alone pay for X. 0 is any mana. */
  readonly xColours: number;
}

/** Other objects that a cost uses up: so many of them, or any number with so much power between them. */
export interface Spending {
  readonly action: "sacrifice" | "discard" | "exile" | "tap" | "return";
  readonly filter: Filter;
  readonly amount: number;
  readonly totalPower: number;
}

export interface Cost {
  readonly mana: ManaCost;
  readonly tap: boolean;
  readonly life: number;
  readonly self: "sacrifice" | "discard" | "exile" | null;
  /** Counters to put on the source or, if negative, to take off it. */
  readonly counters: readonly [counter: string, amount: number] | null;
  readonly spending: Spending | null;
}

/** A continuous effect's parts, in the order of their layers (613.1). */
export interface Modifier {
  readonly control: boolean;
  readonly addTypes: number;
  /** Replaces the creature types, with these or with another object's. */
  readonly creatureTypes: readonly string[] | { readonly of: Ref } | null;
  readonly addSubtypes: readonly string[];
  readonly colours: number | "chosen" | null;
  readonly losesAbilities: boolean;
  readonly gains: number;
  readonly loses: number;
  readonly protection: "chosen" | null;
  readonly grants: readonly (Triggered | Activated)[];
  readonly base: readonly [power: Amount, toughness: Amount] | null;
  readonly plus: readonly [power: Amount, toughness: Amount] | null;
  readonly rules: number;
  readonly blockedOnlyBy: Filter | null;
  readonly blocksOnly: Filter | null;
}

export type Duration = "end of turn" | "control changes" | "ever";

/** What a choice is for. Screens word it, and bots answer by it. */
export type Purpose =
  | "target"
  | "attach"
  | "copy"
  | "sacrifice"
  | "discard"
  | "return"
  | "take"
  | "search"
  | "ramp"
  | "strip"
  | "name"
  | "split"
  | "bottom"
  | "arrange"
  | "keep legend"
  | "defender"
  | "triggers"
  | "mode"
  | "option"
  | "colour"
  | "may"
  | "pay"
  | "start"
  | "mulligan"
  | "damage"
  | "attack"
  | "block"
  | "cast";

export interface Arrival {
  readonly tapped?: boolean;
  /** Under its owner's control, unless this says "you". */
  readonly controller?: "you";
  readonly counters?: readonly [counter: string, amount: number];
  /** What it attacks: the controller's choice, or whatever the creature spent on the cost was attacking. */
  readonly attacking?: "choose" | "as spent";
}

export interface Option {
  readonly label: string;
  readonly effects: readonly Effect[];
}

export type Effect =
  | {
      readonly kind: "damage";
      readonly amount: Amount | "divided";
      readonly to: readonly Ref[];
      readonly from: Ref;
      readonly tramples: boolean;
    }
  | { readonly kind: "fight"; readonly what: Ref; readonly against: Ref }
  | { readonly kind: "gain life" | "lose life" | "draw"; readonly amount: Amount; readonly who: Ref }
  | { readonly kind: "destroy"; readonly what: Ref; readonly canRegenerate: boolean }
  | { readonly kind: "sacrifice"; readonly what: Ref; readonly by: "you" | "its controller" }
  | {
      readonly kind:
        | "discard"
        | "tap"
        | "untap"
        | "freeze"
        | "regenerate"
        | "counter"
        | "reveal"
        | "arrange"
        | "pick at random"
        | "name";
      readonly what: Ref;
    }
  | {
      readonly kind: "move";
      readonly what: Ref;
      readonly to: Zone | "bottom";
      readonly arrival: Arrival;
      /** Whether the source remembers the cards, or holds them until it leaves. */
      readonly link: "linked" | "until source leaves" | null;
      readonly isRandomOrder: boolean;
    }
  | {
      readonly kind: "choose";
      readonly who: Ref;
      /** Each chooser is "you" here. */
      readonly from: Ref;
      readonly only: Filter | null;
      readonly least: number;
      readonly most: number;
      readonly purpose: Purpose;
    }
  /** With `keepsIt`, the cards that were just put on top stay there. */
  | { readonly kind: "shuffle"; readonly what: Ref; readonly keepsIt: boolean }
  | { readonly kind: "cast free"; readonly what: Ref; readonly way: string }
  | { readonly kind: "each who chose nothing"; readonly effects: readonly Effect[] }
  | { readonly kind: "counters"; readonly what: Ref; readonly counter: string; readonly amount: number }
  | {
      readonly kind: "token";
      readonly card: Card;
      readonly amount: number;
      readonly who: Ref;
      readonly arrival: Arrival;
    }
  | {
      readonly kind: "token copy";
      readonly what: Ref;
      readonly except: Partial<Card>;
      readonly addSubtype: string;
    }
  | { readonly kind: "emblem"; readonly card: Card; readonly who: Ref }
  | { readonly kind: "modify"; readonly what: Ref; readonly modifier: Modifier; readonly until: Duration }
  | { readonly kind: "attach"; readonly what: Ref; readonly to: Ref }
  | { readonly kind: "add mana"; readonly colour: number; readonly amount: number }
  | { readonly kind: "choose colour" }
  | {
      readonly kind: "if";
      readonly condition: Condition;
      readonly effects: readonly Effect[];
      readonly otherwise: readonly Effect[];
    }
  | {
      readonly kind: "option";
      readonly who: Ref;
      readonly purpose: Purpose;
      readonly text: string;
      readonly options: readonly Option[];
    }
  | {
      readonly kind: "pay";
      readonly who: Ref;
      readonly mana: ManaCost;
      readonly text: string;
      readonly effects: readonly Effect[];
      readonly otherwise: readonly Effect[];
    }
  | { readonly kind: "delay"; readonly ability: Triggered; readonly what: Ref }
  | {
      readonly kind: "allow play";
      readonly what: Ref;
      readonly until: "end of turn" | "end of your next turn";
    }
  | { readonly kind: "exile until"; readonly filter: Filter }
  | { readonly kind: "copy for each"; readonly spell: Ref; readonly filter: Filter };

export type EffectOf<Kind extends Effect["kind"]> = Effect & { readonly kind: Kind };

/** What a spell or ability does, or one of its modes. */
export interface Script {
  /** Empty where the card's own text says it. */
  readonly label: string;
  /** In printed order. */
  readonly targets: readonly Target[];
  readonly effects: readonly Effect[];
}

export interface Triggered {
  readonly kind: "triggered";
  readonly events: number;
  readonly subject: Filter;
  readonly other: Filter | null;
  /** An intervening "if", tested on triggering and again on resolving (603.4). */
  readonly condition: Condition | null;
  /** Where its source must be. */
  readonly zone: Zone;
  readonly modes: readonly Script[];
}

export interface Activated {
  readonly kind: "activated";
  /** Its keyword, such as "cycling", if it has one. */
  readonly name: string;
  readonly cost: Cost;
  readonly zone: Zone;
  readonly timing: "instant" | "sorcery";
  /** Once each turn: for this ability, or for all of a permanent's loyalty abilities together (606.3). */
  readonly limit: "once" | "loyalty" | null;
  readonly condition: Condition | null;
  /** A special action does not use the stack (116.2). */
  readonly isSpecialAction: boolean;
  readonly script: Script;
}

export interface ManaAbility {
  readonly kind: "mana";
  readonly cost: Cost;
  /** Any one of these. */
  readonly colours: number | "chosen";
  readonly amount: number;
  readonly effects: readonly Effect[];
}

export interface Static {
  readonly kind: "static";
  readonly affects: Ref;
  readonly condition: Condition | null;
  readonly modifier: Modifier;
  /** A characteristic-defining ability applies before any other effect (613.3). */
  readonly isDefining: boolean;
}

/** A replacement effect on how its own permanent enters (614.1c). */
export interface Entering {
  readonly kind: "entering";
  readonly condition: Condition | null;
  /** A question that makes it optional. */
  readonly may: string | null;
  readonly tapped: boolean;
  readonly counters: readonly [counter: string, amount: number] | null;
  readonly choose: "colour" | readonly string[] | null;
  readonly copy: Filter | null;
  readonly effects: readonly Effect[];
}

export type Replacement =
  | Entering
  | { readonly kind: "others enter tapped"; readonly filter: Filter }
  | { readonly kind: "prevent damage"; readonly effects: readonly Effect[] };

/** A way to cast a card. The plain one has no name. */
export interface Way {
  readonly kind: "way";
  readonly name: string;
  readonly zone: Zone;
  /** All of it, extras included. */
  readonly cost: Cost;
  readonly condition: Condition | null;
  /** Whether the spell is exiled in place of going anywhere else. */
  readonly exiles: boolean;
}

export interface Abilities {
  /** The events that any of its triggered abilities waits for. */
  readonly events: number;
  readonly triggered: readonly Triggered[];
  readonly activated: readonly Activated[];
  readonly mana: readonly ManaAbility[];
  readonly statics: readonly Static[];
  readonly replacements: readonly Replacement[];
}

/** A card or token that can be played: its copiable values (707.2). */
export interface Card {
  readonly name: string;
  readonly cost: ManaCost;
  readonly manaValue: number;
  readonly types: number;
  readonly subtypes: readonly string[];
  readonly colours: number;
  readonly power: number;
  readonly toughness: number;
  readonly keywords: number;
  readonly abilities: Abilities;
  /** What it does as a spell. A permanent has one mode, with no effects. */
  readonly modes: readonly Script[];
  readonly ways: readonly Way[];
  readonly discount: { readonly condition: Condition; readonly amount: number } | null;
  /** What an Aura may be attached to. */
  readonly enchant: Filter | null;
  /** Our summary, for reading. No rule looks at it. */
  readonly text: string;
}

/** Stands for every creature type. */
export const ALL_CREATURE_TYPES = "every creature type";

/** The subtypes that belong to lands, artifacts and enchantments (205.3). */
export const NON_CREATURE_SUBTYPES: ReadonlySet<string> = new Set(
  "Plains Island Swamp Mountain Forest Aura Equipment Vehicle Clue Food Treasure".split(" "),
);
