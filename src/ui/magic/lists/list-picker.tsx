import { Library, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, range, repeated } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import { PACKS_PER_PLAYER } from "../../../magic/boosters/packs.ts";
import type { DealOptions } from "../../../magic/deal.ts";
import type { CardSource } from "../../../protocol/draft.ts";
import type { ListSummary } from "../../../protocol/lists.ts";
import { Button } from "../../kit/button.tsx";
import { Check, Select } from "../../kit/fields.tsx";
import { go } from "../../router.ts";
import { describeList, describeUnreadable } from "./describe.ts";
import { DownloadButton } from "./download-button.tsx";
import { progressOf } from "./downloads.ts";
import { useImport } from "./import-sheet.tsx";
import { SetsSheet } from "./sets-sheet.tsx";

/** Stands in a list's place when the cards come from packs. */
export const BOOSTERS = "boosters";

/** The cards of a draft as the set-up remembers them, by the ids of lists. */
export interface CardChoice {
  readonly list: string;
  /** The set of each of a player's packs. */
  readonly packs: readonly string[];
}

export type ChosenCards = { readonly cube: ListSummary } | { readonly packs: readonly ListSummary[] };

/** A list that has been deleted since gives way to another. */
export function chosenCards(lists: readonly ListSummary[], { list, packs }: CardChoice): ChosenCards {
  const sets = lists.filter(({ set }) => set);
  if (list !== BOOSTERS || sets.length === 0)
    return { cube: lists.find(({ id }) => id === list) ?? at(lists, 0) };
  return {
    packs: range(PACKS_PER_PLAYER).map((pack) => sets.find(({ id }) => id === packs[pack]) ?? at(sets, 0)),
  };
}

export function sourceOf(chosen: ChosenCards): DealOptions & { source: CardSource } {
  if ("cube" in chosen) return { source: { list: chosen.cube.id } };
  return {
    source: { sets: chosen.packs.map(({ id }) => id) },
    boosters: chosen.packs.flatMap(({ set }) => set ?? []),
  };
}

/** Says, before a draft starts, that some of its cards could not be read, and offers their text. */
export function UnreadableNote({
  list,
  hasBots,
}: {
  readonly list: ListSummary;
  readonly hasBots: boolean;
}): JSX.Element | null {
  const { id, size, guessed, unreadable = 0, unasked = 0, asksScryfall } = list;
  if (unreadable === 0) return null;
  const share =
    unreadable === size ? "these cards" : `${unreadable.toLocaleString("en")} of ${count(size, "card")}`;
  const guessing = `, and bots must guess at ${guessed === unreadable ? "them" : guessed.toLocaleString("en")}`;
  const lack = `No rules text for ${share}${hasBots && guessed > 0 ? guessing : ""}.`;
  if (unasked === 0) {
    return (
      <div class="callout unreadable row">
        <p class="grow">{lack}</p>
        <Button look="quiet" onClick={() => go(`cards/${id}`)}>
          See the list
        </Button>
      </div>
    );
  }
  const offline = asksScryfall ? "It will come when the app is next online." : "Go online to get it.";
  return (
    <div class="callout unreadable">
      <p>
        {progressOf({ kind: "details", of: id }) ? "Getting the rules text from Scryfall…" : lack}{" "}
        {!navigator.onLine && offline}
      </p>
      {navigator.onLine && (
        <DownloadButton kind="details" of={id}>
          Get details from Scryfall
        </DownloadButton>
      )}
    </div>
  );
}

interface ListPickerProps {
  readonly lists: readonly ListSummary[];
  readonly chosen: ChosenCards;
  readonly onChange: (change: Partial<CardChoice>) => void;
}

export function ListPicker({ lists, chosen, onChange }: ListPickerProps): JSX.Element {
  const [importSheet, openImport] = useImport(({ id }) => onChange({ list: id }));
  const [addingSet, setAddingSet] = useState(false);
  const sets = lists.filter(({ set }) => set);
  const packs = "packs" in chosen ? chosen.packs : [];
  const setNames = listed([...new Set(packs.length > 0 ? packs : sets)].map(({ name }) => name));
  const added = ({ id }: ListSummary): void =>
    onChange({ list: BOOSTERS, packs: repeated(id, PACKS_PER_PLAYER) });
  return (
    <section class="stack" aria-label="Cards">
      <div class="row">
        <h2 class="heading grow">Cards</h2>
        <Button look="quiet" icon={Library} onClick={() => go("cards")}>
          My cards
        </Button>
      </div>
      <div class="panel">
        {lists
          .filter(({ set }) => !set)
          .map((list) => (
            <Check
              key={list.id}
              group="list"
              label={list.name}
              hint={describeList(list) + describeUnreadable(list)}
              checked={"cube" in chosen && list === chosen.cube}
              onChange={() => onChange({ list: list.id })}
            />
          ))}
        {sets.length > 0 && (
          <Check
            group="list"
            label="Real boosters"
            hint={`Fresh packs of ${setNames}`}
            checked={packs.length > 0}
            onChange={() => onChange({ list: BOOSTERS })}
          />
        )}
        {sets.length > 1 &&
          packs.map((pack, place) => (
            <Select
              key={place}
              label={`Pack ${place + 1}`}
              choices={sets.map(({ id, name }) => [id, name])}
              value={pack.id}
              onChange={(set) => onChange({ packs: packs.map(({ id }) => id).with(place, set) })}
            />
          ))}
        <div class="row wrap adders">
          <Button look="quiet" icon={Plus} onClick={() => openImport("")}>
            Add your cube
          </Button>
          <Button look="quiet" icon={Plus} onClick={() => setAddingSet(true)}>
            Add boosters
          </Button>
        </div>
      </div>
      {importSheet}
      {addingSet && <SetsSheet onSaved={added} onClose={() => setAddingSet(false)} />}
    </section>
  );
}
