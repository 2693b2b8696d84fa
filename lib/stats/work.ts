/** A long calculation that stops after each step with the share that is done, so that its caller can let a screen paint. */
export type Work<T> = Generator<number, T, void>;

/** What a map holds for a key, which is put there first if it is missing. */
export function entryOf<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  blank: () => V,
): V {
  const entry = map.get(key) ?? blank();
  map.set(key, entry);
  return entry;
}

/** The items with the highest score: several if they tie, and none if there are no items. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const top = items.reduce((best, item) => Math.max(best, score(item)), -Infinity);
  return items.filter((item) => score(item) === top);
}
