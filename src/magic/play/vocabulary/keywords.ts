/** Keywords that are compositions of plainer words, each with the number of its rule. */
import { activated, always, enters, type Line, later, way, when, whenever } from "./abilities.ts";
import { manaCost, spend } from "./costs.ts";
import {
  attach,
  bounce,
  castFree,
  choose,
  controllerSacrifices,
  counters,
  draw,
  type Effects,
  exile,
  fetchToHand,
  grow,
  modify,
  move,
  onlyIf,
  pump,
  sacrifice,
  token,
  unlessPays,
} from "./effects.ts";
import {
  any,
  became,
  CAST_FROM_HAND,
  card,
  castWith,
  countersOn,
  creature,
  each,
  either,
  greater,
  happened,
  manaValueOf,
  none,
  PLAYER,
  permanent,
  powerOf,
  some,
  target,
  toughnessOf,
  YOU,
  YOUR_CREATURE,
} from "./filters.ts";
import { type Card, COLOUR, type Filter, type Ref, type Triggered } from "./types.ts";

/** 702.6 */
export const equip = (mana: string): Line =>
  activated({ name: "equip", mana, timing: "sorcery" }, "Equip", attach("self", target(YOUR_CREATURE)));

/** 702.29 */
export const cycling = (mana: string): Line =>
  activated({ name: "cycling", mana, self: "discard", zone: "hand" }, "Cycle: draw a card", draw());

/** 702.29e */
export const landcycling = (mana: string, what: string, filter: Filter): Line =>
  activated(
    { name: "cycling", mana, self: "discard", zone: "hand" },
    `Cycle: fetch a ${what}`,
    fetchToHand(filter),
  );

/** 702.30 */
export const echo = (mana: string): Line =>
  whenever(
    "upkeep",
    { subject: YOU, if: { kind: "came since last upkeep" } },
    unlessPays("you", mana, `Pay ${mana} for echo? If not, it is sacrificed.`, sacrifice("self")),
  );

/** 702.32 */
export const fading = (amount: number): Line => [
  enters({ counters: ["fade", amount] }),
  whenever(
    "upkeep",
    { subject: YOU },
    onlyIf(some(countersOn("fade")), counters(-1, "fade"), sacrifice("self")),
  ),
];

/** 702.34 */
export const flashback = (mana: string): Line => way("flashback", { mana, zone: "graveyard", exiles: true });

/** 702.49 */
export const ninjutsu = (mana: string): Line =>
  activated(
    {
      name: "ninjutsu",
      mana,
      zone: "hand",
      spending: spend("return", creature({ of: "you", is: "unblocked" })),
    },
    "Ninjutsu",
    move("self", "battlefield", { tapped: true, attacking: "as spent" }),
  );

/** 702.54 */
export const bloodthirst = (amount: number): Line =>
  enters({ if: happened("was dealt damage", "opponent"), counters: ["+1/+1", amount] });

/** The part of suspend that works in exile (702.62). */
const SUSPENDED: readonly Triggered[] = [
  whenever("upkeep", { subject: YOU, zone: "exile", if: some(countersOn("time")) }, counters(-1, "time")),
  whenever("runs out of counters", { zone: "exile" }, castFree("self", "suspend")),
];

export const gainSuspend = (what: Ref): Effects =>
  SUSPENDED.map((grants) => modify(what, { grants }, "ever"));

export const suspend = (turns: number, mana: string): Line => [
  activated(
    { name: "suspend", mana, zone: "hand", timing: "sorcery", isSpecialAction: true },
    `Suspend for ${turns} turns`,
    [exile("self"), counters(turns, "time", "it")],
  ),
  SUSPENDED,
];

/** 702.74 */
export const evoke = (mana: string): Line => [
  way("evoke", { mana }),
  whenever("enters", { if: castWith("evoke") }, controllerSacrifices("self")),
];

/** 702.79 */
export const PERSIST: Line = whenever(
  "dies",
  { if: none(countersOn("-1/-1")) },
  move(became("self"), "battlefield", { counters: ["-1/-1", 1] }),
);

/** 702.85 */
export const CASCADE: Line = whenever("cast", { zone: "stack" }, [
  {
    kind: "exile until",
    filter: card({ not: "land", is: { kind: "less than", stat: "manaValue", amount: manaValueOf("self") } }),
  },
  castFree("it"),
  { ...move("rest", "bottom"), isRandomOrder: true },
]);

/** 702.86 */
export const annihilator = (amount: number): Line =>
  when("attacks", [
    choose("sacrifice", each(permanent({ of: "you" })), { who: "opponent", least: amount }),
    controllerSacrifices("it"),
  ]);

/** The last effect of a spell with rebound (702.88). */
export const REBOUND: Effects = onlyIf(CAST_FROM_HAND, [
  exile("self"),
  later("it", whenever("upkeep", { subject: YOU }, castFree("it"))),
]);

/** 702.92 */
export const livingWeapon = (germ: Card): Line => when("enters", [token(germ), attach("self", "it")]);

/** 702.98 */
export const UNLEASH: Line = [
  enters({ may: "Unleash it? It gets a +1/+1 counter, and can't block.", counters: ["+1/+1", 1] }),
  always("self", { rules: "can't block" }, some(countersOn("+1/+1"))),
];

/** 702.100 */
export const EVOLVE: Line = whenever(
  "enters",
  {
    subject: YOUR_CREATURE,
    if: either(
      greater(powerOf("subject"), powerOf("self")),
      greater(toughnessOf("subject"), toughnessOf("self")),
    ),
  },
  grow(),
);

/** 702.108 */
export const PROWESS: Line = whenever(
  "cast",
  { subject: card({ of: "you", not: "creature" }) },
  pump("self", 1, 1),
);

/** 702.109 */
export const dash = (mana: string): Line => [
  way("dash", { mana }),
  always("self", { gains: "haste" }, castWith("dash")),
  enters({ if: castWith("dash") }, later("self", whenever("end step", { subject: PLAYER }, bounce("it")))),
];

/** 702.122 */
export const crew = (power: number): Line =>
  activated(
    {
      name: "crew",
      spending: {
        ...spend("tap", creature({ of: "you", identity: "other", is: "untapped" })),
        totalPower: power,
      },
    },
    `Crew ${power}`,
    modify("self", { addTypes: ["artifact", "creature"] }),
  );

/** 702.129 */
export const eternalize = (mana: string): Line =>
  activated({ name: "eternalize", mana, self: "exile", zone: "graveyard", timing: "sorcery" }, "Eternalize", {
    kind: "token copy",
    what: "self",
    except: { colours: COLOUR.black, power: 4, toughness: 4, cost: manaCost(""), manaValue: 0 },
    addSubtype: "Zombie",
  });

/** 702.137 */
export const spectacle = (mana: string): Line =>
  way("spectacle", { mana, if: happened("lost life", "opponent") });

/** 702.138 */
export const escapeCost = (mana: string, others: number): Line =>
  way("escape", {
    mana,
    zone: "graveyard",
    spending: spend("exile", card({ in: "graveyard", of: "you", identity: "other" }), others),
  });

/** An ability word, with no rule of its own (207.2c). */
export const landfall = (effects: Effects): Triggered =>
  whenever("enters", { subject: any("land", { of: "you" }) }, effects);
