/** A long calculation that stops after each step with the share that is done, so that its caller can let a screen paint. */
export type Work<T> = Generator<number, T, void>;

/** The items with the highest score: several if they tie, and none if there are no items. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const top = items.reduce((best, item) => Math.max(best, score(item)), -Infinity);
  return items.filter((item) => score(item) === top);
}
