import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListSummary } from "../../../protocol/lists.ts";
import { ImportSheet } from "./import-sheet.tsx";
import { useDrop } from "./use-drop.ts";

/** The import sheet and a way to open it. A dropped file opens it too. */
export function useImport(
  onSaved: (list: ListSummary) => void,
): [sheet: JSX.Element | null, open: (given: string | File) => void] {
  const [given, setGiven] = useState<string | File | null>(null);
  useDrop(setGiven);
  const saved = (list: ListSummary): void => {
    setGiven(null);
    onSaved(list);
  };
  return [
    given === null ? null : <ImportSheet given={given} onSaved={saved} onClose={() => setGiven(null)} />,
    setGiven,
  ];
}
