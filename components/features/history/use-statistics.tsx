import type { Remote } from "comlink";
import { type ReactNode, startTransition, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { Scope } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { getOrInsert } from "@/lib/lists";
import type { Report, Result } from "@/lib/result";
import type { StorageError } from "@/lib/storage/errors";
import type { Revision } from "@/lib/storage/queries/history";
import { type JobError, jobsIn } from "@/lib/workers/job";
import type { statisticsJobs } from "@/lib/workers/statistics-jobs";
import type { Source } from "@/lib/workers/statistics-reading";
import { statisticsText } from "./messages";

type Jobs = typeof statisticsJobs;

const runJob = jobsIn<Jobs>(() => new Worker(new URL("@/lib/workers/statistics.worker.ts", import.meta.url)));
/** Jobs take turns, so that each finds the worker that has already read the games. */
let queue: Promise<unknown> = Promise.resolve();
/** Answers last as long as their basis, so that Back finds a page at its full height. */
const answers = new WeakMap<object, Map<string, unknown>>();

/** Starts the worker while the page that will ask it is still being drawn. */
export function startStatistics(): void {
  queue = queue.then(() => runJob(async (worker) => worker.ready()));
}

const sources = new WeakMap<Revision, Map<Scope, Source>>();

/** The same object each time, since answers are kept by it. */
export function sourceOf(revision: Revision, scope: Scope): Source {
  const ofRevision = getOrInsert(sources, revision, () => new Map<Scope, Source>());
  return getOrInsert(ofRevision, scope, () => ({ ...revision, scope }));
}

export interface Statistics<T, Basis> {
  /** After an edit the old answer stays, with the basis that it came from, until the new one is ready. */
  answer?: { value: T; basis: Basis; question: string };
  /** The progress while there is no answer to this question, or why none will come. */
  status: ReactNode;
}

function Failure({ error }: { error: StorageError | JobError }): ReactNode {
  const text = useText(statisticsText);
  const common = useText(commonText);
  if (error.kind !== "worker-failed" && error.kind !== "cancelled") {
    return <Loaded live={{ ok: false, error }}>{() => null}</Loaded>;
  }
  return (
    <Notice tone="error" actions={<Button onClick={() => location.reload()}>{common.reload}</Button>}>
      {text.failed}
    </Notice>
  );
}

/**
 * Asks the statistics worker, and cancels the job when nobody waits for it any more.
 * `basis` is a new object whenever the games change, and `question` tells the job from others on that basis.
 * With `seeThrough` it runs to its end, since cancelling also throws away what the worker has read.
 */
export function useStatistics<T, Basis extends object>(
  basis: Basis,
  question: string,
  job: (worker: Remote<Jobs>, report: Report) => Promise<Result<T, StorageError>>,
  seeThrough = false,
): Statistics<T, Basis> {
  const text = useText(statisticsText);
  const known = answers.get(basis)?.get(question) as Statistics<T, Basis>["answer"];
  const [latest, setLatest] = useState(known);
  const [run, setRun] = useState<{ question: string; share?: number; error?: StorageError | JobError }>();
  if (known && known !== latest) setLatest(known);

  const currentJob = useEffectEvent(() => job);
  useEffect(() => {
    const kept = getOrInsert(answers, basis, () => new Map<string, unknown>());
    if (kept.has(question)) return;
    const waiting = new AbortController();
    const options = {
      signal: seeThrough ? undefined : waiting.signal,
      onProgress: (share: number) => setRun({ question, share }),
    };
    const asked = currentJob();
    queue = queue.then(async () => {
      if (waiting.signal.aborted) return;
      const result = await runJob(asked, options);
      if (waiting.signal.aborted) return;
      if (!result.ok) return setRun({ question, error: result.error });
      const answer = { value: result.value, basis, question };
      kept.set(question, answer);
      // A transition is drawn in parts, and gives way to a tap.
      startTransition(() => {
        setLatest(answer);
        setRun(undefined);
      });
    });
    return () => waiting.abort();
  }, [basis, question, seeThrough]);

  const { share, error } = run?.question === question ? run : {};
  if (error && !known) return { status: <Failure error={error} /> };
  const answer = known ?? latest;
  const counting = answer?.question !== question && share !== undefined;
  return { answer, status: counting && <Progress label={text.counting} percent={100 * share} /> };
}
