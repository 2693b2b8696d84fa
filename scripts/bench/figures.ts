import { at } from "../../lib/lists";

export interface Figure {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}

function percentile(values: readonly number[], part: number): number {
  return at(
    [...values].sort((a, b) => a - b),
    Math.max(Math.ceil(part * values.length) - 1, 0),
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function atMost(measure: string, value: number, limit: number, unit: string, digits = 0): Figure {
  return {
    measure,
    result: `${value.toFixed(digits)} ${unit}`.trim(),
    target: `≤ ${limit} ${unit}`.trim(),
    met: value <= limit,
  };
}

/** How many times longer something takes with the large history than with the small one. */
export function ratio(measure: string, large: readonly number[], small: readonly number[], limit: number): Figure {
  const [slow, quick] = [median(large), median(small)];
  const result = `${(slow / quick).toFixed(2)}× (${slow.toFixed(0)} / ${quick.toFixed(0)} ms)`;
  return { measure, result, target: `≤ ${limit}×`, met: slow / quick <= limit };
}

export function tableOf(figures: readonly Figure[]): string {
  const heading = ["Measure", "Result", "Target", "Met"];
  const rows = figures.map(({ measure, result, target, met }) => [measure, result, target, met ? "yes" : "NO"]);
  const widths = heading.map((title, column) => Math.max(title.length, ...rows.map((row) => at(row, column).length)));
  const lines = [heading, widths.map((width) => "-".repeat(width)), ...rows];
  return lines
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(at(widths, column))).join(" | ")} |`)
    .join("\n");
}

/** The 95th percentile of some times, with their median beside it. */
export function slowest(measure: string, times: readonly number[], limit: number): Figure {
  const figure = atMost(`${measure}, 95th percentile`, percentile(times, 0.95), limit, "ms");
  return { ...figure, result: `${figure.result} (median ${median(times).toFixed(0)})` };
}
