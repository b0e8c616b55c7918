import { useEffect, useState } from "preact/hooks";

/** Longer than the gap within a double tap, and shorter than it takes to read a card. */
const SETTLING = 350;

/** False for a moment each time that `about` changes. */
export function useSettled(about: unknown): boolean {
  const [settledOn, setSettledOn] = useState<{ about: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn({ about }), SETTLING);
    return () => clearTimeout(timer);
  }, [about]);
  return settledOn !== undefined && settledOn.about === about;
}
