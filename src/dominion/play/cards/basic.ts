import { define } from "./define.ts";

export const copper = define("Treasure", "Copper", 0, { coins: 1 });
export const silver = define("Treasure", "Silver", 3, { coins: 2 });
export const gold = define("Treasure", "Gold", 6, { coins: 3 });
export const platinum = define("Treasure", "Platinum", 9, { coins: 5 });
export const estate = define("Victory", "Estate", 2, { points: 1 });
export const duchy = define("Victory", "Duchy", 5, { points: 3 });
export const province = define("Victory", "Province", 8, { points: 6 });
export const colony = define("Victory", "Colony", 11, { points: 10 });
export const curse = define("Curse", "Curse", 0, { points: -1 });
