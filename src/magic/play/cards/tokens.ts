import { activated, always, define, type Line, mana, whenever } from "../vocabulary/abilities.ts";
import { draw, loseLife, token } from "../vocabulary/effects.ts";
import { lifeOf, PLAYER } from "../vocabulary/filters.ts";
import { type Card, TYPE } from "../vocabulary/types.ts";

/** A creature token, named for its types (111.4). A colourless one is an artifact. */
function made(stats: string, colour: string, subtypes: string, ...keywords: Extract<Line, string>[]): Card {
  const type = `${colour ? "" : "Artifact "}Creature — ${subtypes}`;
  const text = keywords.join(", ").replace(/^./, (letter) => letter.toUpperCase());
  return define({ name: subtypes, type, stats, colours: [colour], text }, keywords);
}

export const APE = made("3/3", "G", "Ape");
export const BEAST = made("3/3", "G", "Beast");
export const BIRD = made("1/1", "W", "Bird", "flying");
export const DRAKE = made("2/2", "U", "Drake", "flying");
export const ELEMENTAL = made("1/1", "R", "Elemental");
export const ELEPHANT = made("3/3", "G", "Elephant");
export const GERM = made("0/0", "B", "Phyrexian Germ");
export const GOAT = made("0/1", "W", "Goat");
export const GOBLIN = made("1/1", "R", "Goblin");
export const GOLEM = made("3/3", "", "Golem");
export const ILLUSION = made("1/1", "U", "Illusion", "flying");
export const KITHKIN = made("1/1", "W", "Kithkin Soldier");
export const KNIGHT = made("2/2", "W", "Knight", "vigilance");
export const MYR = made("1/1", "", "Phyrexian Myr");
export const PENTAVITE = made("1/1", "", "Pentavite", "flying");
export const PHYREXIAN_GOLEM = made("3/3", "", "Phyrexian Golem");
export const SAPROLING = made("1/1", "G", "Saproling");
export const SNAKE = made("1/1", "B", "Snake", "deathtouch");
export const SOLDIER = made("1/1", "W", "Soldier");
export const SPIRIT = made("1/1", "W", "Spirit", "flying");
export const THOPTER = made("1/1", "", "Thopter", "flying");
export const WURM = made("6/6", "G", "Wurm");
export const ZOMBIE = made("2/2", "B", "Zombie");

export const RAGAVAN = define(
  { name: "Ragavan", type: "Legendary Creature — Monkey", stats: "2/1", colours: ["R"] },
  [],
);

export const AVATAR = define(
  {
    name: "Avatar",
    type: "Creature — Avatar",
    colours: ["W"],
    text: "Its power and toughness both match your life total.",
  },
  { ...always("self", { base: [lifeOf("you"), lifeOf("you")] }), isDefining: true },
);

export const CLUE = define(
  { name: "Clue", type: "Artifact — Clue", text: "{2}, sacrifice it: draw a card." },
  activated({ mana: "{2}", self: "sacrifice" }, "Draw a card", draw()),
);

export const TREASURE = define(
  { name: "Treasure", type: "Artifact — Treasure", text: "{T}, sacrifice it: one mana of any colour." },
  mana("WUBRG", { self: "sacrifice" }),
);

export const INVESTIGATE = token(CLUE);

export const DRAINING_EMBLEM: Card = {
  ...define(
    { name: "Emblem", text: "Each time either player draws a card, you lose 2 life." },
    whenever("draws", { subject: PLAYER, zone: "command" }, loseLife(2)),
  ),
  types: TYPE.emblem,
};
