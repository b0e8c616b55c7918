import { expose } from "comlink";
import { bots } from "./bots.ts";
import { onIntroduction } from "./introduction.ts";

onIntroduction((line) => expose(bots, line));
