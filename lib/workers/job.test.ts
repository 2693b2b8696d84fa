import { expose } from "comlink";
import { afterEach, expect, test, vi } from "vitest";
import { fail, ok } from "../result";
import { jobsIn, LOAD_TIMEOUT } from "./job";

const FAILED = fail({ kind: "worker-failed" });

/** A worker's two ends. Nothing listens at the far one until `jobs` are given. */
function workerWith(jobs?: object) {
  const { port1, port2 } = new MessageChannel();
  if (jobs) expose(jobs, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

afterEach(() => vi.useRealTimers());

test("a worker that cannot be started fails the job, and the next job starts another", async () => {
  const start = vi.fn(() => workerWith({ add: () => ok(26) }));
  start.mockImplementationOnce(() => {
    throw new DOMException("", "SecurityError");
  });
  const run = jobsIn(start);
  expect(await run((worker) => worker.add())).toEqual(FAILED);
  expect(await run((worker) => worker.add())).toEqual(ok(26));
});

test("so does one whose script cannot be fetched", async () => {
  const worker = workerWith();
  const outcome = jobsIn(() => worker)((jobs) => jobs.add());
  worker.dispatchEvent(new Event("error"));
  expect(await outcome).toEqual(FAILED);
});

test("so does one that never answers", async () => {
  vi.useFakeTimers();
  const outcome = jobsIn(workerWith)((worker) => worker.add());
  vi.advanceTimersByTime(LOAD_TIMEOUT);
  expect(await outcome).toEqual(FAILED);
});

test("a job may take as long as it needs once its worker has answered", async () => {
  vi.useFakeTimers();
  const jobs = {
    async slow(report) {
      await report(0.5);
      vi.advanceTimersByTime(2 * LOAD_TIMEOUT);
      return ok("done");
    },
  };
  expect(await jobsIn(() => workerWith(jobs))((worker, report) => worker.slow(report))).toEqual(ok("done"));
});
