import { at, range } from "@/lib/lists";
import { type GameState, hasScores } from "@/lib/protocol";

/** Every coordinate runs from 0 to 1, with y downwards, so that a page and a picture can each scale it. */
export interface ChartGeometry {
  /** By roster place. `labelY` is near the line's end, and clear of the other labels. */
  series: { points: { x: number; y: number }[]; labelY: number }[];
  ticks: { value: number; y: number; isTarget: boolean }[];
}

/** Moves labels apart until they are `gap` from each other, keeping their order and staying within the chart. */
function spread(wanted: readonly number[], gap: number): number[] {
  const order = range(wanted.length).sort((a, b) => at(wanted, a) - at(wanted, b));
  const placed = [...wanted];
  let floor = 0;
  for (const index of order) floor = (placed[index] = Math.max(at(placed, index), floor)) + gap;
  let ceiling = 1;
  for (const index of order.reverse()) ceiling = (placed[index] = Math.min(at(placed, index), ceiling)) - gap;
  return placed;
}

export function chartGeometry({ lines, position }: GameState, labelGap = 0.12): ChartGeometry {
  const scored = lines.filter((line) => hasScores(line) && !line.before.over);
  const start = scored[0]?.type === "carry" ? [] : [position.totals.map(() => 0)];
  const steps = [...start, ...scored.map((line) => line.after.totals)];
  const { target } = position.rules;
  const low = Math.min(0, ...steps.flat());
  const high = Math.max(target ?? 10, ...steps.flat());
  const y = (total: number): number => (high - total) / (high - low);

  const labels = spread(position.totals.map(y), labelGap);
  const top = target ?? high;
  const ticks = [0, top, low, high, Math.round(top / 2)].reduce<number[]>(
    (kept, value) =>
      kept.every((other) => Math.abs(y(other) - y(value)) > 0.2) || value === target
        ? [...new Set([...kept, value])]
        : kept,
    [],
  );
  return {
    series: labels.map((labelY, place) => ({
      labelY,
      points: steps.map((totals, step) => ({ x: step / Math.max(steps.length - 1, 1), y: y(at(totals, place)) })),
    })),
    ticks: ticks.map((value) => ({ value, y: y(value), isTarget: value === target })),
  };
}
