import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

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
