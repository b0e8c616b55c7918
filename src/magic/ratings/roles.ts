import {
  type Card,
  COLOURS,
  type Colour,
  coloursIn,
  isCreature,
  isLand,
  landTypesIn,
  ROLES,
  type Role,
} from "../cards/card.ts";
import { type Ability, abilitiesOf } from "./abilities.ts";
import { type Effect, effectsIn, REMOVAL } from "./effects.ts";

const ANY_COLOUR = /mana (of any|of the chosen|in any combination of colors)|basic land|\bland card/;
const MANA_SOURCE = /\badds? [^.]*|search your library for [^.]*|^[a-z ]+cycling/g;

/** Turns one mana into one of another colour. */
const FILTER = /^\{\d\}[^:]*: add (1 mana|\{.\}(?!\{))/;

function gainsMana({ text, timing }: Ability): boolean {
  const effects = effectsIn(text);
  return effects.has("fetch") || (effects.has("mana") && timing !== "dies" && !FILTER.test(text));
}

/** What a card does for a deck, by its rules text. */
export function rolesOf(card: Card): Role[] {
  const abilities = abilitiesOf(card);
  const effects = abilities.flatMap(({ text }) => [...effectsIn(text).keys()]);
  const does = (...any: readonly Effect[]): boolean => any.some((effect) => effects.includes(effect));
  const plays: Record<Role, boolean> = {
    removal: does(...REMOVAL),
    ramp: abilities.some(gainsMana) && !/Land/.test(card.type ?? ""),
    draw: does("draw", "loot", "dig", "impulse"),
    trick:
      does("pump", "protect", "overrun", "bounce") &&
      /^[^/]*Instant/.test(card.type ?? "") &&
      !does(...REMOVAL),
    // The role marks a card that stands in for a creature.
    tokens: does("tokens") && !isCreature(card),
  };
  return ROLES.filter((role) => plays[role]);
}

function coloursFrom(source: string): readonly Colour[] {
  const named = [...coloursIn(source.match(/\{.\}/g)?.join("").toUpperCase() ?? ""), ...landTypesIn(source)];
  return ANY_COLOUR.test(source) && landTypesIn(source).length === 0 ? COLOURS : named;
}

/** The colours that a card gives access to: by its land types, the mana it adds and the lands it finds. */
export function producedBy(card: Card): Colour[] {
  const sources = abilitiesOf(card)
    // Mana that is tied to certain spells does not fix a deck's colours.
    .filter(({ text }) => !(text.includes("spend this mana only") && effectsIn(text).has("mana")))
    .flatMap(({ text }) => text.match(MANA_SOURCE) ?? []);
  const own = isLand(card) ? landTypesIn(card.type ?? "") : [];
  return coloursIn([...own, ...sources.flatMap(coloursFrom)].join(""));
}
