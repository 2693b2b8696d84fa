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

/** How long a new worker may take to be fetched and to answer, in milliseconds. */
export const LOAD_TIMEOUT = 20_000;

interface Started<Jobs> {
  worker: Worker;
  jobs: Remote<Jobs>;
}

/** Runs each job in a worker of its own, so that cancelling is ending that worker. One is kept for the next job. */
export function jobsIn<Jobs>(start: () => Worker): RunJob<Jobs> {
  let idle: Started<Jobs> | undefined;

  function take(): Started<Jobs> | undefined {
    const kept = idle;
    idle = undefined;
    if (kept) return kept;
    try {
      const worker = start();
      return { worker, jobs: wrap<Jobs>(worker) };
    } catch {
      return undefined;
    }
  }

  return (job, { onProgress, signal } = {}) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve(fail({ kind: "cancelled" }));
      const started = take();
      if (!started) return resolve(fail({ kind: "worker-failed" }));
      const { worker, jobs } = started;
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
      const giveUp = (): void => stop({ kind: "worker-failed" });
      for (const event of ["error", "messageerror"]) worker.addEventListener(event, giveUp, running);
      // A script that stalls or never starts listening raises no error. Comlink answers a read of any property.
      const silence = setTimeout(giveUp, LOAD_TIMEOUT);
      const heard = (): void => clearTimeout(silence);
      running.signal.addEventListener("abort", heard);
      (jobs as Remote<{ loaded?: true }>).loaded?.then(heard, heard);
      job(jobs, proxy(report)).then((result) => {
        if (running.signal.aborted) return;
        running.abort();
        idle?.worker.terminate();
        idle = started;
        resolve(result);
      }, giveUp);
    });
}
