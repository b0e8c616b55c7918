import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import type { Card } from "../../../magic/cards/card.ts";
import { byBoxOrder } from "../../../magic/cards/order.ts";
import type { ListSummary } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { SearchField } from "../../kit/fields.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { CardGroups } from "../card-groups.tsx";
import { byColour } from "../groups.ts";
import { useCurrent } from "./changes.ts";

const PAGE = 120;

export function CardsSheet({
  list,
  onClose,
}: {
  readonly list: ListSummary;
  readonly onClose: () => void;
}): JSX.Element {
  const read = useCurrent(engine.readCards, list.id);
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const cards = useMemo(() => (read?.ok ? (read.value as readonly Card[]).toSorted(byBoxOrder) : []), [read]);
  const found = cards.filter(({ name, type = "" }) =>
    `${name} ${type}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <Sheet tall title={list.name} onClose={onClose}>
      <SearchField label="Find a name or a type" value={search} onChange={setSearch} />
      {read && found.length === 0 && (
        <p class="muted centred">{read.ok ? "No card matches." : read.error.message}</p>
      )}
      <CardGroups groups={byColour(found.slice(0, shown))} />
      {found.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>Show more of the {count(found.length, "card")}</Button>
      )}
    </Sheet>
  );
}
