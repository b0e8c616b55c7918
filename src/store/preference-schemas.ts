import * as v from "valibot";
import { pileSchema } from "../dominion/schemas.ts";
import { recordOf, seatSchema, wholeNumber } from "../engine/schemas.ts";
import { BEST_OF, BOT_LEVELS } from "../protocol/draft.ts";
import type { Database } from "./database.ts";

const amount = wholeNumber("An amount", { least: 1, most: 999 });
const names = v.array(v.string());
const firstSeat = v.nullable(seatSchema);
const players = v.pipe(
  v.array(v.object({ name: v.string(), bot: v.nullable(v.string()) })),
  v.minLength(2),
  v.maxLength(4),
);

const pool = v.object({
  boxes: names,
  switched: names,
  copies: recordOf(amount),
  favourCheap: v.boolean(),
  colonies: v.boolean(),
  fiveTwo: v.nullable(v.boolean()),
  useAll: v.boolean(),
});

/** What a backup may restore of each screen's memory. */
export const preferenceSchema = v.variant("key", [
  v.object({
    key: v.literal("magic"),
    value: v.partial(
      v.object({
        format: v.string(),
        players,
        list: v.string(),
        packs: names,
        options: v.object({
          cardsPerPlayer: amount,
          piles: amount,
          packs: v.optional(amount),
          firstSeat,
          memoryAid: v.boolean(),
        }),
      }),
    ),
  }),
  v.object({
    key: v.literal("match"),
    value: v.partial(v.object({ bestOf: v.picklist(BEST_OF), level: v.picklist(BOT_LEVELS) })),
  }),
  v.object({ key: v.literal("export"), value: v.partial(v.object({ format: v.string() })) }),
  v.object({
    key: v.literal("dominion"),
    value: v.partial(
      v.object({
        format: v.string(),
        players,
        firstSeat,
        repeat: v.boolean(),
        pool,
        added: v.array(pileSchema),
        savedPools: v.array(v.object({ name: v.string(), pool, added: v.optional(names) })),
        playableOnly: v.boolean(),
        chosen: names,
      }),
    ),
  }),
]);

export type Preference = v.InferOutput<typeof preferenceSchema>;

type ValueOf<Key> = Extract<Preference, { key: Key }>["value"];

/** Undefined if it was never saved, or is malformed. */
export async function readPreference<Key extends Preference["key"]>(
  database: Database,
  key: Key,
): Promise<ValueOf<Key> | undefined> {
  const saved = v.safeParse(preferenceSchema, await database.get("preferences", key));
  return saved.success ? (saved.output.value as ValueOf<Key>) : undefined;
}
