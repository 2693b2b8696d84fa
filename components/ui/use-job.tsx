import { type ReactNode, useRef, useState } from "react";
import type { JobOptions } from "@/lib/workers/job";
import { Progress } from "./progress";

export interface Job {
  /** Starts long work in place of any that is under way. It runs on if the screen is left. */
  run: <T>(work: (options: JobOptions) => Promise<T>) => Promise<T>;
  cancel: () => void;
  /** The progress bar with its Cancel button, or null while nothing runs. */
  progress: (label: string) => ReactNode;
}

export function useJob(): Job {
  const [percent, setPercent] = useState<number | null>(null);
  const latest = useRef<AbortController>(null);
  const cancel = (): void => latest.current?.abort();
  return {
    cancel,
    progress: (label) => percent !== null && <Progress label={label} percent={percent} onCancel={cancel} />,
    async run(work) {
      cancel();
      const job = (latest.current = new AbortController());
      setPercent(0);
      const outcome = await work({ signal: job.signal, onProgress: (share) => setPercent(Math.floor(100 * share)) });
      if (latest.current === job) setPercent(null);
      return outcome;
    },
  };
}
