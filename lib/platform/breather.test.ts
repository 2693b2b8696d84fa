import { expect, onTestFinished, test, vi } from "vitest";
import { breather } from "./breather";

test("progress is reported once a slice, with the share last known", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const reported: number[] = [];
  const breathe = breather((done) => reported.push(done));
  await breathe(0.25);
  expect(reported).toEqual([]);
  clock.mockReturnValue(100);
  await breathe();
  await breathe(0.5);
  expect(reported).toEqual([0.25]);
});
