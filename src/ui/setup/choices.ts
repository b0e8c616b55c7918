import type { ComponentType } from "preact";
import { at } from "../../engine/arrays.ts";
import { FORMATS, type FormatEntry, type GameId } from "../../formats.ts";

/** What a format's `choice.ts` tells the set-up and rules screens. */
export interface FormatChoice {
  readonly blurb: string;
  readonly Guide: ComponentType;
}

export type Listed<Choice extends FormatChoice = FormatChoice> = Choice & FormatEntry;

/** A game's formats that can be chosen, in the registry's order. `found` holds its `choice.ts` files by path. */
export function listChoices<Choice extends FormatChoice>(
  game: GameId,
  found: Readonly<Record<string, Choice>>,
): Listed<Choice>[] {
  return FORMATS.flatMap((entry) => {
    const choice = entry.game === game && found[`./${entry.folder}/choice.ts`];
    return choice ? [{ ...entry, ...choice }] : [];
  });
}

/** The format asked for, or else the game's first. */
export function chosenAmong<Choice extends Listed>(
  formats: readonly Choice[],
  asked: string | undefined,
): Choice {
  return formats.find(({ id }) => id === asked) ?? at(formats, 0);
}
