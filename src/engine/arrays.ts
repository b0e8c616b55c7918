/** The item at an index that the rules guarantee. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  // `Array.from` takes many times as long, and the bots' searches call this all the time.
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}

export function sumOf<T>(items: readonly T[], value: (item: T, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + value(item, index), 0);
}

/** The first of the items that score highest. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return at(items, scores.indexOf(Math.max(...scores)));
}

/** Groups keep the order in which their first items appear. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The list without the item if it was there, and with it if not. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function repeated<T>(item: T, times: number): T[] {
  return Array<T>(times).fill(item);
}
