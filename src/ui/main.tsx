import "./theme.css";
import "./kit/kit.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { goOffline } from "./install.ts";

const root = document.getElementById("app");
if (root) render(<App />, root);
void goOffline();
