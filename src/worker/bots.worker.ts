import { expose } from "comlink";
import { PROGRESS_CHANNEL } from "../protocol/api.ts";
import { createBots } from "./bots.ts";
import { onPort } from "./port.ts";

const page = new BroadcastChannel(PROGRESS_CHANNEL);
const bots = createBots((progress) => page.postMessage(progress));

onPort((port) => expose(bots, port));
