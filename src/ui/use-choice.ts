import { useState } from "preact/hooks";

/** A choice being made but not yet confirmed. It is forgotten when `about` changes. */
export function useChoice<T>(about: unknown): [T | undefined, (choice: T | undefined) => void] {
  const [made, setMade] = useState<{ about: unknown; choice: T }>();
  return [
    made && made.about === about ? made.choice : undefined,
    // Clearing what is clear already draws nothing.
    (choice) => setMade(choice === undefined ? undefined : { about, choice }),
  ];
}
