import fc from "fast-check";
import { expect, test } from "vitest";
import { comingAndGoing } from "@/lib/testing/changing-tables";
import { opened, testGame } from "@/lib/testing/games";
import { chartGeometry } from "./chart-geometry";

const chartOf = (options) => chartGeometry(opened(testGame(options)).state, 0.1);

test("a line starts at nought, or at the totals carried over, and its name stands at its end", () => {
  const carry = { type: "carry", totals: [50, 0, 20, 70], deals: 3, dealer: 0 };
  const heights = (play) => chartOf({ play }).series[0].stretches.map((line) => line.map(({ y }) => y));
  expect(heights(["12Q 1 0 0"])).toEqual([[1, 0.75]]);
  expect(heights([carry, "12Q 1 0 0"])).toEqual([[0.5, 0.25]]);
  for (const { end, labelY } of chartOf({ play: [carry] }).series) expect(labelY).toBeCloseTo(end.y);
});

test("names keep the order of their lines, clear of each other and within the chart", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 110 }), { minLength: 6, maxLength: 6 }), (written) => {
      const { series } = chartOf({ names: [..."ABCDEF"], play: [{ written }] });
      const labels = series.sort((a, b) => a.end.y - b.end.y).map(({ labelY }) => labelY);
      labels.slice(1).forEach((y, above) => expect(y - labels[above]).toBeGreaterThan(0.0999));
      expect(labels[0] >= 0 && labels[5] < 1.0001).toBe(true);
    }),
  );
});

test("lines start and stop as people come and go", () => {
  const { series } = chartGeometry(comingAndGoing().state, 0.1);
  const inDeals = ({ x, y }) => `${x * 5}:${Math.round(100 - y * 100)}`;
  expect(series.map(({ stretches }) => stretches.map((line) => [line[0], line.at(-1)].map(inDeals).join("–")))).toEqual(
    [["0:0–5:20"], ["0:0–1:5", "4:5–5:24"], ["0:0–5:31"], ["0:0–3:12"], ["1:5–5:25"], ["2:20–5:43"]],
  );
  expect(series.map(({ labelY }) => labelY === null)).toEqual([false, false, false, true, false, false]);
  expect(series.map(({ breaks }) => breaks.length)).toEqual([0, 2, 0, 0, 1, 1]);
});
