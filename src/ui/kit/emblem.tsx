import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Subject } from "../emblems/choose.ts";

const drawings = signal<typeof import("../emblems/draw.ts")>();

/** All emblems are one file, so that no request tells which card is being looked at. A card reads without it. */
function load(): void {
  if (drawings.peek()) return;
  import("../emblems/draw.ts").then(
    (loaded) => {
      drawings.value = loaded;
    },
    () => undefined,
  );
}

/** Keeps its room from the start, and is fetched only once the first card has been painted. */
export function Emblem(subject: Subject): JSX.Element {
  useEffect(load, []);
  return (
    <svg class="emblem" viewBox="0 0 256 256" aria-hidden="true">
      <path d={drawings.value?.pathOf(subject)} />
    </svg>
  );
}
