import { Stage } from "../tools/browser/staging.ts";
import { goTo, restoreIn } from "../tools/browser/visit.ts";

export { after, bot, person, requestFor } from "../tools/browser/staging.ts";
export { goTo, readStore } from "../tools/browser/visit.ts";

/** Puts drafts on the device, each given as a request and when to stop playing it. Returns their ids. */
export async function stage(page, ...drafts) {
  const device = new Stage(1);
  const ids = [];
  for (const [request, stop] of drafts) ids.push(await device.draft(request, stop));
  await restoreIn(page, await device.backup());
  return ids;
}

export async function sitDownAt(page, request, stop) {
  const [id] = await stage(page, [request, stop]);
  await goTo(page, `draft/${id}`);
  await page.locator("[data-sequence] main").waitFor();
  return id;
}
