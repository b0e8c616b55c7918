/** A position and its script so far. Each step gives a new scene, so a test may branch from any of them. */
import { expect } from "vitest";
import { starterCube } from "../../../starter/starter.ts";
import { type DetailedPermanent, type Played, play, type WrittenPosition } from "../../testing.ts";
import { cardNamed } from "../catalogue.ts";

export type Permanent =
  string | { name: string; tapped?: boolean; counters?: Record<string, number>; attachedTo?: string };
export type Targets = string | string[];
type Answer = string | number | string[];

interface Zones {
  life?: number;
  battlefield?: Permanent[];
  hand?: string[];
  graveyard?: string[];
  library?: string[];
  answers?: Answer[];
  /** The lands that were added to pay for steps. */
  lands?: string[];
}
/** A list is a battlefield. */
type Side = Zones | Permanent[];

export interface Options {
  with?: string;
  /** Such as "2WW". A spell's printed cost, unless it is given. */
  mana?: string;
  x?: number;
  mode?: number;
  ability?: number;
  /** It is left on the stack. */
  isHeld?: boolean;
}

type Zone = "hand" | "graveyard" | "exile" | "top" | "bottom";
/** Cards go by name and tokens by description. Only `life` and the tops of libraries are in order. */
export type Expected = Partial<
  Record<Zone | `their${Capitalize<Zone>}` | "mine" | "theirs" | "tokens", string[]> & { life: number[] }
>;

const COLOURLESS = "Ash Barrens";
const BASICS: Record<string, string> = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

const PRINTED = new Map(starterCube.map((card) => [card.name, card]));

export const typeOf = (card: string): string => PRINTED.get(card)?.type ?? "";
export const times = <Item>(amount: number, item: Item): Item[] => Array(amount).fill(item);

/** A hybrid symbol counts as its first colour. */
function printedCost(card: string): string {
  return PRINTED.get(card)?.cost?.replace(/\/.|[{}]/g, "") ?? "";
}

function landsFor(mana: string, generic?: string): string[] {
  const coloured = [...mana].flatMap((symbol) => BASICS[symbol] ?? []);
  return [...coloured, ...times(Number.parseInt(mana, 10) || 0, generic ?? coloured[0] ?? "Plains")];
}

/** A planeswalker that is only named has 9 loyalty. */
function withLoyalty(name: Permanent): Permanent {
  return typeof name === "string" && typeOf(name).includes("Planeswalker")
    ? { name, counters: { loyalty: 9 } }
    : name;
}

function makesMana(permanent: Permanent): boolean {
  return cardNamed(typeof permanent === "string" ? permanent : permanent.name).abilities.mana.length > 0;
}

function described({ name, token, stats, colours, types, subtypes, keywords }: DetailedPermanent): string {
  if (!token) return name;
  const kinds = ["legendary", "artifact"].filter((type) => types.includes(type));
  const abilities = keywords.length > 0 ? ["with", ...keywords] : [];
  return [stats ?? [], colours, kinds, subtypes, abilities].flat().join(" ");
}

export class Scene {
  private readonly sides: readonly Zones[];
  private readonly script: readonly object[];
  private readonly seat: number;
  private played?: Played;

  constructor(sides: readonly Zones[], script: readonly object[] = [], seat = 0) {
    this.sides = sides;
    this.script = script;
    this.seat = seat;
  }

  get result(): Played {
    const seats = this.sides.map(({ lands = [], battlefield = [], ...zones }) => ({
      ...zones,
      battlefield: [...lands, ...battlefield.map(withLoyalty)],
    }));
    this.played ??= play({ seats, script: this.script } as WrittenPosition);
    return this.played;
  }

  /** The next call is the opponent's. */
  get they(): Scene {
    return new Scene(this.sides, this.script, 1);
  }

  /** Adds to the position, as if it had been there from the start. */
  with(side: Side): Scene {
    const added = Object.entries(Array.isArray(side) ? { battlefield: side } : side);
    const own = this.sides[this.seat] as Record<string, unknown[]>;
    const joined = added.map(([zone, items]) => [zone, [...(own[zone] ?? []), ...items]]);
    return new Scene(this.sides.with(this.seat, { ...own, ...Object.fromEntries(joined) }), this.script);
  }

  answer(...answers: Answer[]): Scene {
    return this.with({ answers });
  }

  play(land: string): Scene {
    return this.holding(land).step({ seat: this.seat, play: land }).resolve();
  }

  cast(card: string, targets: Targets = [], options: Options = {}): Scene {
    const isFromGraveyard = options.with === "flashback" || options.with === "escape";
    const start = isFromGraveyard ? this : this.holding(card);
    return start.act({ cast: card }, targets, { mana: printedCost(card), ...options });
  }

  use(card: string, mana: string, targets: Targets = [], options: Options = {}): Scene {
    return this.act({ activate: card }, targets, { mana, ...options });
  }

  resolve(): Scene {
    return this.step({ resolve: "all" });
  }

  attack(...attackers: string[]): Scene {
    return this.step({ attack: attackers }, { resolve: "all" });
  }

  block(blockers: Targets, attacker: string): Scene {
    return this.step({ block: [blockers].flat().map((blocker) => [blocker, attacker]) });
  }

  noBlocks(): Scene {
    return this.step({ block: [] });
  }

  endCombat(): Scene {
    return this.step({ until: "second main" });
  }

  nextTurn(turns = 1): Scene {
    return this.step(...times(turns, { until: "next turn" }));
  }

  /** The very next step is illegal. */
  refuses(next: (scene: Scene) => unknown): Scene {
    expect(() => next(this)).toThrow(`step ${this.script.length + 1}:`);
    return this;
  }

  /** The last permanent so named. */
  find(name: string): DetailedPermanent | undefined {
    return this.result.seats.flatMap(({ battlefield }) => battlefield).findLast((it) => it.name === name);
  }

  shows(name: string, expected: Partial<DetailedPermanent>): Scene {
    expect(this.find(name), name).toBeDefined();
    for (const [key, value] of Object.entries(expected))
      expect(this.find(name)?.[key as keyof DetailedPermanent], `${name}: ${key}`).toEqual(value);
    return this;
  }

  stats(name: string, stats: string | undefined): Scene {
    return this.shows(name, { stats });
  }

  has({ life, ...zones }: Expected): Scene {
    if (life) expect(this.result.seats.map((seat) => seat.life)).toEqual(life);
    for (const [key, names] of Object.entries(zones)) {
      const found = this.namesIn(key, names.length);
      if (/top$/i.test(key)) expect(found, key).toEqual(names);
      else expect(found.toSorted(), key).toEqual(names.toSorted());
    }
    return this;
  }

  private namesIn(key: string, amount: number): string[] {
    const seat = key.startsWith("their") ? 1 : 0;
    const { library, battlefield, ...zones } = this.result.seats[seat];
    const zone = key.replace("their", "").toLowerCase();
    if (zone === "top") return library.slice(0, amount);
    if (zone === "bottom") return library.slice(-amount);
    if (zone === "hand" || zone === "graveyard" || zone === "exile") return zones[zone];
    const permanents = battlefield.slice(this.sides[seat]?.lands?.length);
    return permanents.filter(({ token }) => token || zone !== "tokens").map(described);
  }

  private holding(card: string): Scene {
    const { hand, exile } = this.result.seats[this.seat === 0 ? 0 : 1];
    if ([...hand, ...exile].includes(card)) return this;
    return new Scene(this.with({ hand: [card] }).sides, this.script, this.seat);
  }

  /** Throws at once if a step is illegal. */
  private step(...steps: object[]): Scene {
    const next = new Scene(this.sides, [...this.script, ...steps]);
    void next.result;
    return next;
  }

  /** Adds the lands to pay with. Where they are the seat's only mana, it also shows that no less will do. */
  private act(action: object, targets: Targets, { mana = "", isHeld, ...details }: Options): Scene {
    const step = { seat: this.seat, ...action, targets: [targets].flat(), ...details };
    const done = this.with({ lands: landsFor(mana) }).step(step);
    const { lands = [], battlefield = [] } = this.sides[this.seat] as Zones;
    if (lands.length === 0 && !battlefield.some(makesMana)) {
      const exact = landsFor(mana, COLOURLESS);
      this.with({ lands: exact }).step(step);
      for (const land of new Set(exact)) {
        const instead = land === COLOURLESS ? [] : [COLOURLESS];
        this.with({ lands: exact.toSpliced(exact.indexOf(land), 1, ...instead) }).refuses((s) =>
          s.step(step),
        );
      }
    }
    return isHeld ? done : done.resolve();
  }
}

export function given(mine: Side = [], theirs: Side = []): Scene {
  return new Scene([mine, theirs].map((side) => (Array.isArray(side) ? { battlefield: side } : side)));
}
