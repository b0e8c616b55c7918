import "./theme.css";
import "./kit/kit.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { goOffline } from "./install.ts";
import { guardTaps } from "./kit/taps.tsx";

guardTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
void goOffline();
// The display font is fetched while the worker starts, or the first screen would be laid out again for it.
document.fonts.load("600 1em Fraunces").catch(() => undefined);
