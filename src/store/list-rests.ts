import * as v from "valibot";
import type { Rests } from "../services/network.ts";
import type { Connect } from "./database.ts";

const restSchema = v.object({ until: v.number(), next: v.number() });

/** Where storage fails, a rest still holds for as long as the app stays open. */
export function storedRests(database: Connect): Rests {
  return {
    read: (site) =>
      database()
        .then(async (stores) => v.parse(restSchema, (await stores.get("preferences", `rest ${site}`))?.value))
        .catch(() => undefined),
    write: (site, rest) =>
      database()
        .then(async (stores) => void (await stores.put("preferences", { key: `rest ${site}`, value: rest })))
        .catch(() => undefined),
  };
}
