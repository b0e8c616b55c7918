import * as v from "valibot";
import type { BackoffStore } from "../services/network.ts";
import type { Connect } from "./database.ts";

const backoffSchema = v.object({ until: v.number(), next: v.number() });

/** The key is "rest" and the site's name. Where storage fails, a backoff still holds for as long as the app stays open. */
export function storedBackoffs(database: Connect): BackoffStore {
  return {
    read: (site) =>
      database()
        .then(async (stores) =>
          v.parse(backoffSchema, (await stores.get("preferences", `rest ${site}`))?.value),
        )
        .catch(() => undefined),
    write: (site, backoff) =>
      database()
        .then(
          async (stores) => void (await stores.put("preferences", { key: `rest ${site}`, value: backoff })),
        )
        .catch(() => undefined),
  };
}
