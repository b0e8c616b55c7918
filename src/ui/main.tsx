import "./theme.css";
import "./kit/kit.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { engine } from "./engine.ts";
import { goOffline } from "./install.ts";
import { guardTaps } from "./kit/taps.tsx";

guardTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
void goOffline();
// The display font is fetched while the worker starts, or the first screen would be laid out again for it.
document.fonts.load("600 1em Fraunces").catch(() => undefined);

/** Gets the details of lists that were saved offline. The code for it loads only if one is waiting. */
async function completeLists(): Promise<void> {
  if (!navigator.onLine || document.hidden) return;
  const waiting = await engine.listWaiting();
  for (const list of waiting.ok ? waiting.value : [])
    void (await import("./magic/lists/downloads.ts")).getDetails(list);
}
// The first screen comes first.
setTimeout(completeLists, 2000);
for (const event of ["online", "visibilitychange"]) addEventListener(event, completeLists);
