/** What a map holds for a key, which is made and put there first if it is missing. */
export function getOrInsert<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** The item at an index that the caller knows to exist. A miss is a bug, never a score of 0. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function range(length: number): number[] {
  // Replay calls this for every deal, and `Array.from` is many times slower.
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

export function replaceAt<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, position) => (position === index ? item : old));
}

/** `Map.groupBy`, which Node 20 and older phones lack. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Orders by code unit, so that every phone gets the same order whatever its language. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Each text once, in the same order on every phone. */
export function sortedSet(texts: Iterable<string>): string[] {
  return [...new Set(texts)].sort(compareText);
}

/** One step earlier round a table: the first goes last. */
export function movedUp<T>(items: readonly T[], index: number): T[] {
  const moved = items.filter((_, other) => other !== index);
  moved.splice(index === 0 ? moved.length : index - 1, 0, at(items, index));
  return moved;
}

/** The items with the highest score: several if they tie, and none if there are no items. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const top = items.reduce((best, item) => Math.max(best, score(item)), -Infinity);
  return items.filter((item) => score(item) === top);
}
