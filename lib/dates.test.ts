import { afterEach, expect, test, vi } from "vitest";
import { isDate, isTime, localDateTime, nightOf } from "./dates";

afterEach(() => vi.unstubAllEnvs());

test("only days of the calendar and times of the clock pass", () => {
  const dates = ["2024-02-29", "2026-02-29", "2026-04-31", "2026-13-01", "2026-1-1", "0026-01-01", "2026-01-01T10", ""];
  expect(dates.filter(isDate)).toEqual(["2024-02-29"]);
  expect(["00:00", "23:59", "24:00", "12:60", "9:05", ""].filter(isTime)).toEqual(["00:00", "23:59"]);
});

test.each([
  ["2026-12-19", "04:59", "2026-12-18"],
  ["2026-12-19", "05:00", "2026-12-19"],
  ["2026-12-19", null, "2026-12-19"],
  ["2027-01-01", "00:00", "2026-12-31"],
  ["2024-03-01", "01:30", "2024-02-29"],
])("a game on %s at %s belongs to the night of %s", (date, time, night) => {
  expect(nightOf({ date, time })).toBe(night);
});

test.each([
  ["Europe/Stockholm", "2026-12-18T23:30Z", "2026-12-19", "00:30"],
  ["Europe/Stockholm", "2026-07-01T22:30Z", "2026-07-02", "00:30"],
  ["America/Los_Angeles", "2026-01-01T02:00Z", "2025-12-31", "18:00"],
])("a clock in %s shows %s as %s %s", (zone, moment, date, time) => {
  vi.stubEnv("TZ", zone);
  expect(localDateTime(Date.parse(moment))).toEqual({ date, time });
});
