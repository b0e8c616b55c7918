import type { JSX } from "preact";

/** For like cards that lie in one stack. */
export function copiesBadge(copies: number): JSX.Element | null {
  return copies > 1 ? <b class="card-badge copies">×{copies}</b> : null;
}
