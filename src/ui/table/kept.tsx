import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";

/** Draws again only when `about` changes. Faces are most of the page, and a tap changes few of them. */
export function Kept({
  about,
  draw,
}: {
  readonly about: string;
  readonly draw: () => JSX.Element;
}): JSX.Element {
  return useMemo(draw, [about]);
}

/** One function for the life of a component, which calls the latest `handler`. What is `Kept` can hold on to it. */
export function useLatest<Parameters extends unknown[]>(
  handler: (...parameters: Parameters) => void,
): (...parameters: Parameters) => void {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((...parameters) => latest.current(...parameters), []);
}
