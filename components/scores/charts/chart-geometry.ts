import { asEntered } from "@/lib/entry";
import { at, range } from "@/lib/lists";
import { type GameState, hasScores } from "@/lib/protocol";

export interface Point {
  x: number;
  y: number;
}

/** One player's part of the chart. */
interface Series {
  place: number;
  /** A line for each time that they sat at the table. */
  stretches: Point[][];
  /** Where a stretch starts or stops in the middle of the game. */
  breaks: Point[];
  end: Point;
  /** Near the end, and clear of the other labels. Null for someone who has left. */
  labelY: number | null;
}

/** Every coordinate runs from 0 to 1, with y downwards, so that a page and a picture can each scale it. */
export interface ChartGeometry {
  series: Series[];
  ticks: { value: number; y: number; isTarget: boolean }[];
}

/** Moves labels apart until they are `gap` from each other, keeping their order and staying within the chart. */
function spread(wanted: readonly number[], gap: number): number[] {
  const order = range(wanted.length).sort((a, b) => at(wanted, a) - at(wanted, b));
  // With the gaps taken out, the labels only have to be in order. A crowd meets at its middle.
  const packed = order.map((index, rank) => at(wanted, index) - rank * gap);
  const room = 1 - (wanted.length - 1) * gap;
  return wanted.map((_, index) => {
    const rank = order.indexOf(index);
    const middle = (Math.max(...packed.slice(0, rank + 1)) + Math.min(...packed.slice(rank))) / 2;
    return Math.min(Math.max(middle, 0), room) + rank * gap;
  });
}

export function chartGeometry({ lines, opening, position }: GameState, labelGap: number): ChartGeometry {
  const played = lines.filter((line) => !line.before.over && !line.misfit);
  const carried = played.findIndex(hasScores);
  const first = played[carried]?.type === "carry" ? carried + 1 : 0;
  let steps = 0;
  const moments = [
    { ...(played[first - 1]?.after ?? opening), step: 0 },
    ...played.slice(first).map((line) => ({ ...line.after, step: hasScores(line) ? ++steps : steps })),
  ];
  const { target } = position.rules;
  const all = moments.flatMap(({ totals }) => totals);
  const low = Math.min(0, ...all);
  const high = Math.max(target ?? 10, ...all);
  const y = (total: number): number => (high - total) / (high - low);

  const last = at(moments, moments.length - 1);
  const { totals } = last;
  // Pooled partners have one line.
  const { seating } = asEntered(last);
  const labels = spread(
    seating.map((place) => y(at(totals, place))),
    labelGap,
  );
  const series = totals.flatMap((_, place): Series | [] => {
    if (last.seating.includes(place) && !seating.includes(place)) return [];
    const stretches: Point[][] = [];
    const breaks: Point[] = [];
    let end: Point | undefined;
    for (const [index, moment] of moments.entries()) {
      if (!moment.seating.includes(place)) continue;
      const point = { x: moment.step / Math.max(steps, 1), y: y(at(moment.totals, place)) };
      if (!moments[index - 1]?.seating.includes(place)) {
        stretches.push([]);
        if (index > 0) breaks.push(...(end ? [end, point] : [point]));
      }
      stretches.at(-1)?.push((end = point));
    }
    return end ? { place, stretches, breaks, end, labelY: labels[seating.indexOf(place)] ?? null } : [];
  });

  const top = target ?? high;
  const ticks = [0, top, low, high, Math.round(top / 2)].reduce<number[]>(
    (kept, value) =>
      kept.every((other) => Math.abs(y(other) - y(value)) > 0.2) || value === target
        ? [...new Set([...kept, value])]
        : kept,
    [],
  );
  return { series, ticks: ticks.map((value) => ({ value, y: y(value), isTarget: value === target })) };
}
