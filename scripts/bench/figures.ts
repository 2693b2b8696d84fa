import { at } from "../../lib/lists";

export interface Figure {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}

export function percentile(values: readonly number[], part: number): number {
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

/** How many times longer `times` are than `against`, at the median or another percentile. */
export function ratio(
  measure: string,
  times: readonly number[],
  against: readonly number[],
  limit: number,
  part = 0.5,
): Figure {
  const [time, base] = [percentile(times, part), percentile(against, part)];
  const result = `${(time / base).toFixed(2)}× (${time.toFixed(0)} / ${base.toFixed(0)} ms)`;
  return { measure, result, target: `≤ ${Number(limit.toFixed(2))}×`, met: time / base <= limit };
}

/** Each subject's results. They take turns, in alternating order, so that a busy moment on the machine slows all. */
export async function inTurns<Subjects extends [unknown, ...unknown[]], Result>(
  subjects: Subjects,
  runs: number,
  measure: (subject: Subjects[number]) => Promise<Result>,
): Promise<{ [Index in keyof Subjects]: Result[] }> {
  const turns = subjects.map((subject) => ({ subject, results: [] as Result[] }));
  for (let run = 0; run < runs; run++) {
    for (const { subject, results } of run % 2 ? turns.toReversed() : turns) results.push(await measure(subject));
  }
  return turns.map(({ results }) => results) as { [Index in keyof Subjects]: Result[] };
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
