function choose(from: number, take: number): number {
  if (take < 0 || take > from) return 0;
  let ways = 1;
  for (let taken = 0; taken < take; taken++) ways *= (from - taken) / (taken + 1);
  return ways;
}

/** The chance of at least `wanted` of a deck's `copies` among its top `seen` cards. */
export function oddsOfDrawing(wanted: number, copies: number, seen: number, size: number): number {
  const drawn = Math.min(seen, size);
  let misses = 0;
  for (let found = 0; found < wanted; found++) {
    misses += choose(copies, found) * choose(size - copies, drawn - found);
  }
  return Math.max(0, 1 - misses / choose(size, drawn));
}
