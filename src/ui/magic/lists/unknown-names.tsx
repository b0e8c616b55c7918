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
import { getDetails } from "./downloads.ts";

/** A saved list or a preview. */
interface ListProps {
  readonly list: string;
  readonly name: string;
}

function UnknownName({ list, name, wrong }: ListProps & { readonly wrong: string }): JSX.Element {
  const [typed, setTyped] = useState(wrong);
  const [suggestions, setSuggestions] = useState<readonly string[]>();
  const correct = async (right: string): Promise<void> => {
    if ((await orNotify(changing(engine.correctName(list, wrong, right)))) === null)
      void getDetails({ id: list, name });
  };
  return (
    <div class="row wrap unknown-name">
      <input
        class="field"
        aria-label={`The right name for ${wrong}`}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && correct(typed)}
      />
      {typed === wrong && !suggestions ? (
        <DownloadButton kind="suggestions" of={wrong} look="quiet" icon={Search} onDone={setSuggestions}>
          Suggest
        </DownloadButton>
      ) : (
        <Button look="quiet" onClick={() => correct(typed)}>
          Look up
        </Button>
      )}
      {suggestions?.length === 0 && <p class="muted">Scryfall has nothing like it. Type the right name.</p>}
      {suggestions?.map((right) => (
        <Button key={right} onClick={() => correct(right)}>
          Change to {right}
        </Button>
      ))}
    </div>
  );
}

function Names(props: ListProps): JSX.Element | null {
  const names = useCurrent(engine.readUnknown, props.list);
  if (!names) return null;
  if (!names.ok) return <p>{names.error.message}</p>;
  return <Paged items={names.value} show={(wrong) => <UnknownName key={wrong} wrong={wrong} {...props} />} />;
}

export function UnknownNames({
  amount,
  ...list
}: ListProps & { readonly amount: number }): JSX.Element | null {
  if (amount === 0) return null;
  return (
    <Disclosure
      label={`${count(amount, "name")} unknown to Scryfall`}
      hint="Drafted as written, unless you correct them"
    >
      <Names {...list} />
    </Disclosure>
  );
}
