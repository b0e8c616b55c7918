import { useEffect, useMemo } from "preact/hooks";

/** The most urgent first, each by its id. One that does not apply now is false. */
export type Tips = Readonly<Record<string, string | false>>;

/** Tips are no part of a save, and are needed before the first paint, so they are kept outside the database. */
function wasShown(key: string): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return true;
  }
}

function markShown(key: string): void {
  try {
    localStorage.setItem(key, "");
  } catch {
    // With no room for the mark, the tip comes again.
  }
}

/** The first tip that this person has never been shown. It stays until `about` changes, so it needs no closing. */
export function useTip(person: string, about: unknown, tips: () => Tips): string | undefined {
  const [key, tip] = useMemo(
    () =>
      Object.entries(tips())
        .flatMap(([id, text]) => (text ? [[`pocket-draft tip ${id} ${person}`, text] as const] : []))
        .find(([key]) => !wasShown(key)) ?? [],
    [person, about],
  );
  useEffect(() => void (key && markShown(key)), [key]);
  return tip;
}
