import fc from "fast-check";
import { expect, test } from "vitest";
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
