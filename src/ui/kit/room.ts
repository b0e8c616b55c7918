import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  return matches;
}

// For what CSS cannot do, such as choose a larger face. The style sheets use the same two queries.
export const isTablet = matching("(width > 700px) and (height > 700px)");
export const isSideways = matching("(orientation: landscape) and (width >= 640px)");
