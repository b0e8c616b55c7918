import "./lists.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ListSummary } from "../../../protocol/lists.ts";
import { SHARED } from "../../../protocol/shared.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Screen, Section } from "../../kit/screen.tsx";
import { go } from "../../router.ts";
import { useCurrent, useLists } from "./changes.ts";
import { describeList, describeStatus } from "./describe.ts";
import { useImport } from "./import-sheet.tsx";
import { ListPage } from "./list-page.tsx";
import { SetsSheet } from "./sets-sheet.tsx";

/** Collects what the share sheet left with the service worker: a file, or some text. */
async function takeShared(): Promise<string | File | undefined> {
  const left = await globalThis.caches?.match(SHARED.key, { cacheName: SHARED.cache });
  if (!left) return undefined;
  const name = left.headers.get(SHARED.nameHeader);
  const shared = name === null ? await left.text() : new File([await left.blob()], decodeURIComponent(name));
  await caches.delete(SHARED.cache);
  return shared;
}

function open({ id }: ListSummary): void {
  go(`cards/${id}`);
}

function ListBox({ list }: { readonly list: ListSummary }): JSX.Element {
  const status = useCurrent(engine.listStatus, list.id);
  return (
    <button type="button" class="felt row list-box" onClick={() => open(list)}>
      <i class="card-back" />
      <span class="grow">
        <b>{list.name}</b> <span class="muted">{describeList(list)}</span>{" "}
        <span class="muted">{status?.ok ? describeStatus(list, status.value) : "…"}</span>
      </span>
    </button>
  );
}

function Lists({
  title,
  lists,
}: {
  readonly title: string;
  readonly lists: readonly ListSummary[];
}): JSX.Element {
  return (
    <Section title={title}>
      {lists.length > 0 ? (
        <div class="tiles">
          {lists.map((list) => (
            <ListBox key={list.id} list={list} />
          ))}
        </div>
      ) : (
        <p class="muted no-lists">Download a set once, and open its packs offline ever after.</p>
      )}
    </Section>
  );
}

function Overview(): JSX.Element {
  const lists = useLists();
  const [importSheet, openImport] = useImport(open);
  const [addingSet, setAddingSet] = useState(false);
  useEffect(
    () =>
      void takeShared().then(
        (shared) => shared && openImport(shared),
        () => undefined,
      ),
    [openImport],
  );
  return (
    <Screen wide title="My cards">
      <div class="scroll">
        {lists && <Lists title="Cubes" lists={lists.filter(({ set }) => !set)} />}
        {lists && <Lists title="Real boosters" lists={lists.filter(({ set }) => set)} />}
      </div>
      <footer class="actions">
        <Button onClick={() => setAddingSet(true)}>Add boosters</Button>
        <Button look="primary" onClick={() => openImport("")}>
          Add your cube
        </Button>
      </footer>
      {importSheet}
      {addingSet && <SetsSheet onSaved={open} onClose={() => setAddingSet(false)} />}
    </Screen>
  );
}

export function MyCards({ list }: { readonly list: string }): JSX.Element {
  return list ? <ListPage id={list} /> : <Overview />;
}
