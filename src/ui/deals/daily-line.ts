import { entryOf } from "../../formats.ts";
import { dailyResult } from "../../protocol/daily.ts";
import type { Entry } from "../../protocol/entries.ts";
import { DAILY_TITLES } from "../home/describe.ts";
import { addressOf } from "../router.ts";
import { dailyInWords } from "./words.ts";

/** The line to share. Null unless the entry is a daily deal with a result. */
export function dailyLine(entry: Entry): string | null {
  const { daily, format } = entry.draft;
  const [game, result] = [entryOf(format)?.game, dailyResult(entry)];
  if (!(daily && game && result)) return null;
  return `Pocket Draft, ${DAILY_TITLES[game]}, ${daily}: ${dailyInWords(result)}. ${addressOf(`daily/${game}`)}`;
}
