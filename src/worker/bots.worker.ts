import { expose } from "comlink";
import { THINKING_CHANNEL } from "../protocol/api.ts";
import { createBots } from "./bots.ts";
import { onIntroduction } from "./introduction.ts";

const page = new BroadcastChannel(THINKING_CHANNEL);

onIntroduction((line) =>
  expose(
    createBots((thinking) => page.postMessage(thinking)),
    line,
  ),
);
