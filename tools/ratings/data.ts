import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Card } from "../../src/magic/cards/card.ts";
import { nameKey } from "../../src/magic/cards/names.ts";
import { readCardFile, readCsv } from "../reference/read.ts";

/** A card and how strong it proved, on its source's own scale. */
export interface Measured {
  readonly card: Card;
  readonly strength: number;
}

export interface Data {
  readonly sets: ReadonlyMap<string, readonly Measured[]>;
  /** From the picks of every cube's drafters on CubeCobra. */
  readonly cubePicks: readonly Measured[];
  readonly poweredCube: readonly Measured[];
}

type Row = Partial<Record<"name" | "strength" | "rating" | "rarity", string>>;

const CUBE_PICKS = "cubecobra-score";
export const POWERED_CUBE = "cube-powered";

export function readCardsByName(folder: string): Map<string, Card> {
  return new Map(readCardFile(join(folder, "cards.jsonl")).map((card) => [nameKey(card.name), card]));
}

export function readData(folder: string): Data {
  const cards = readCardsByName(folder);

  function read(table: string): Measured[] {
    const rows: Row[] = readCsv(join(folder, "ratings", `${table}.csv`), ["name"]);
    return rows.flatMap((row) => {
      const card = cards.get(nameKey(row.name ?? ""));
      if (!card) return [];
      // A reprint has the rarity of the set that it was measured in.
      const printed = row.rarity && row.rarity !== card.rarity ? { ...card, rarity: row.rarity } : card;
      return { card: printed, strength: Number(row.strength ?? row.rating) };
    });
  }

  const sets = readdirSync(resolve(process.env.INIT_CWD ?? ".", folder, "ratings"))
    .map((file) => basename(file, ".csv"))
    .filter((table) => table !== CUBE_PICKS && table !== POWERED_CUBE)
    .sort();
  return {
    sets: new Map(sets.map((set) => [set, read(set)])),
    cubePicks: read(CUBE_PICKS),
    poweredCube: read(POWERED_CUBE),
  };
}
