import { randomBot } from "../../../engine/format.ts";
import { listPolicy, readBuyList } from "./buy-list.ts";
import { seated } from "./seated.ts";

const money = listPolicy(
  readBuyList(
    "Colony,Platinum,Province,Duchy@4,Estate@2,Witch*2,Gold,Laboratory,Market,Militia*1,Smithy*1,Silver",
  ),
);

export const bots = { random: randomBot, casual: seated(() => money) };
