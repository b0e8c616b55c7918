import type { Collection, Named } from "../protocol/deleted.ts";
import type { Spanning } from "./database.ts";

type Values = Readonly<Record<string, unknown>>;

/** Changes a preference as it now stands, so that two tabs keep each other's changes. Answers with what it was. */
export async function changePreference(
  transaction: Spanning<"preferences">,
  key: string,
  change: (saved: Values) => object,
): Promise<Values> {
  const store = transaction.objectStore("preferences");
  const saved = ((await store.get(key))?.value ?? {}) as Values;
  await store.put({ key, value: { ...saved, ...change(saved) } });
  return saved;
}

export function collectionIn(preference: object, collection: Collection): readonly Named[] {
  return (preference as Partial<Record<Collection, readonly Named[]>>)[collection] ?? [];
}

export async function changeCollection(
  transaction: Spanning<"preferences">,
  collection: Collection,
  change: (things: readonly Named[]) => readonly Named[],
): Promise<readonly Named[]> {
  const before = await changePreference(transaction, "dominion", (saved) => ({
    [collection]: change(collectionIn(saved, collection)),
  }));
  return collectionIn(before, collection);
}
