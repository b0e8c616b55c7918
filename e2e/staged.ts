import { Stage } from "../tools/browser/staging.ts";
import { goTo, restoreIn } from "../tools/browser/visit.ts";

export { after, bot, eager, person, requestFor } from "../tools/browser/staging.ts";
export { goTo, readStore } from "../tools/browser/visit.ts";

/** Puts drafts on the device, each given as a request, when to stop playing it, and how. Returns their ids. */
export async function stage(page, ...drafts) {
  const device = new Stage(1);
  const ids = [];
  for (const [request, stop, policy] of drafts) ids.push(await device.draft(request, stop, policy));
  await restoreIn(page, await device.backup());
  return ids;
}

export async function sitDownAt(page, ...draft) {
  const [id] = await stage(page, draft);
  await goTo(page, `draft/${id}`);
  await page.locator("[data-sequence] main").waitFor();
  return id;
}
