import { card } from "./define.ts";

export const copper = card("Copper", 0, "Treasure", { coins: 1 });
export const silver = card("Silver", 3, "Treasure", { coins: 2 });
export const gold = card("Gold", 6, "Treasure", { coins: 3 });
export const platinum = card("Platinum", 9, "Treasure", { coins: 5 });
export const estate = card("Estate", 2, "Victory", { points: 1 });
export const duchy = card("Duchy", 5, "Victory", { points: 3 });
export const province = card("Province", 8, "Victory", { points: 6 });
export const colony = card("Colony", 11, "Victory", { points: 10 });
/** A game may change it, so ask a card `isCurse`. */
export const curse = card("Curse", 0, "Curse", { points: -1 });

export const BASIC_CARDS = [copper, silver, gold, platinum, estate, duchy, province, colony, curse];
