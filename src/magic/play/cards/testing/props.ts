/** The cards that other cards are tried on. */
export const CENTAUR = "Centaur Courser"; // 3/3
export const SPIDER = "Giant Spider"; // 2/4, reach
export const HOUND = "Isamaru, Hound of Konda"; // 2/2
export const DREADMAW = "Colossal Dreadmaw"; // 6/6, trample
export const FLYER = "Phantom Monster"; // 3/3
export const RATS = "Typhoid Rats"; // 1/1, black, deathtouch
export const ELVES = "Llanowar Elves"; // 1/1
export const BOA = "River Boa"; // A Snake that regenerates
export const PINGER = "Prodigal Sorcerer";
export const STRIDER = "Peace Strider"; // 3/3, artifact
export const GOLEM = "Campus Guide"; // 2/1, artifact
export const AXE = "Bonesplitter";
export const RING = "Oblivion Ring";
export const GARRUK = "Garruk Wildspeaker";
export const LAND = "Quicksand";
export const BOLT = "Lightning Bolt";
export const KILL = "Terminate";

export const TOP = [CENTAUR, SPIDER, AXE, BOLT, RING];
export const [FIRST, SECOND, THIRD, FOURTH, FIFTH] = TOP as [string, string, string, string, string];

/** A spell that costs one mana of each kind. */
export const ONE_DROPS = { W: HOUND, U: "Cloudfin Raptor", B: RATS, R: "Mogg Fanatic", G: "Sedge Scorpion" };

export const CLUE = "artifact Clue";
export const TREASURE = "artifact Treasure";
export const THOPTER = "1/1 artifact Thopter with flying";

export const TAPPED = { tapped: true };
export const UNTAPPED = { tapped: false };
/** No lands are added: the position must pay. */
export const UNPAID = { mana: "" };
export const HELD = { isHeld: true };
