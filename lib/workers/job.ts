import { proxy, type Remote, wrap } from "comlink";
import { fail, type Report, type Result } from "../result";

export type JobError = { kind: "cancelled" } | { kind: "worker-failed" };

export interface JobOptions {
  onProgress?: (share: number) => void;
  /** Stops the job wherever it is, unless it has reported 1: a job that writes does so just before it commits. */
  signal?: AbortSignal;
}

export type RunJob<Jobs> = <T, E>(
  job: (worker: Remote<Jobs>, report: Report) => Promise<Result<T, E>>,
  options?: JobOptions,
) => Promise<Result<T, E | JobError>>;

/** Runs each job in a worker of its own, so that cancelling is ending that worker. One is kept for the next job. */
export function jobsIn<Jobs>(start: () => Worker): RunJob<Jobs> {
  let idle: { worker: Worker; jobs: Remote<Jobs> } | undefined;

  return (job, { onProgress, signal } = {}) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve(fail({ kind: "cancelled" }));
      const worker = idle?.worker ?? start();
      const jobs = idle?.jobs ?? wrap<Jobs>(worker);
      idle = undefined;
      const running = new AbortController();
      let committing = false;

      function stop(error: JobError): void {
        running.abort();
        worker.terminate();
        resolve(fail(error));
      }

      function report(share: number): void {
        if (running.signal.aborted) return;
        committing = share === 1;
        onProgress?.(share);
      }

      signal?.addEventListener("abort", () => committing || stop({ kind: "cancelled" }), running);
      worker.addEventListener("error", () => stop({ kind: "worker-failed" }), running);
      job(jobs, proxy(report)).then(
        (result) => {
          if (running.signal.aborted) return;
          running.abort();
          idle?.worker.terminate();
          idle = { worker, jobs };
          resolve(result);
        },
        () => stop({ kind: "worker-failed" }),
      );
    });
}
