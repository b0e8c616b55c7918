import { Search } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Disclosure } from "../../kit/fields.tsx";
import { orNotify } from "../../kit/notices.tsx";
import { Paged } from "../../kit/paged.tsx";
import { changing, useCurrent } from "./changes.ts";
import { DownloadButton } from "./download-button.tsx";

function UnknownName({ list, name }: { readonly list: string; readonly name: string }): JSX.Element {
  const [suggestions, setSuggestions] = useState<readonly string[]>();
  return (
    <div class="row wrap">
      <span class="grow">{name}</span>
      {!suggestions && (
        <DownloadButton kind="suggestions" of={name} look="quiet" icon={Search} onDone={setSuggestions}>
          Suggest
        </DownloadButton>
      )}
      {suggestions?.length === 0 && <span class="muted">Nothing like it</span>}
      {suggestions?.map((right) => (
        <Button key={right} onClick={() => orNotify(changing(engine.correctName(list, name, right)))}>
          Change to {right}
        </Button>
      ))}
    </div>
  );
}

function Names({ list }: { readonly list: string }): JSX.Element | null {
  const names = useCurrent(engine.readUnknown, list);
  if (!names) return null;
  if (!names.ok) return <p>{names.error.message}</p>;
  return <Paged items={names.value} show={(name) => <UnknownName key={name} list={list} name={name} />} />;
}

export function UnknownNames({
  list,
  amount,
}: {
  readonly list: string;
  readonly amount: number;
}): JSX.Element | null {
  if (amount === 0) return null;
  return (
    <Disclosure
      label={`${count(amount, "name")} unknown to Scryfall`}
      hint="Drafted as written, unless you correct them"
    >
      <Names list={list} />
    </Disclosure>
  );
}
