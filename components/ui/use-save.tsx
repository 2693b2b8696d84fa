import { type ReactNode, useRef, useState } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { fail, type Result } from "@/lib/result";
import type { SaveError } from "@/lib/storage/queries/games";
import type { JobError } from "@/lib/workers/job";
import { Button } from "./button";
import { Notice } from "./notice";
import { onDemand } from "./on-demand";
import type { OtherSave } from "./overwrite-question";
import { problemText } from "./problem-messages";

// Only a second phone can raise the question.
const OverwriteQuestion = onDemand(async () => (await import("./overwrite-question")).OverwriteQuestion);

export interface Saver {
  /** Runs a write, unless one is under way. `then` is called once it is on disk. With `other` it asks first. */
  save: <T>(
    write: () => Promise<Result<T, SaveError | JobError>>,
    then?: (value: T) => void,
    other?: OtherSave | null,
  ) => void;
  /** Why the last write failed or waits, to be shown beside the button that tries again. */
  problem: ReactNode;
  dismiss: () => void;
}

function SaveProblem({ error }: { error: SaveError | JobError }): ReactNode {
  const common = useText(commonText);
  const problems = useText(problemText);
  const reloadHelps = error.kind.startsWith("storage-") && error.kind !== "storage-full";
  return (
    <Notice tone="error" actions={reloadHelps && <Button onClick={() => location.reload()}>{common.reload}</Button>}>
      <b>{problems.notSaved}</b> {problems.save(error)}
    </Notice>
  );
}

/** Runs a command that starts or restores a game. They bring in the merge, so the game screen fetches them on a tap. */
export function withGameCommands<T, E>(
  run: (commands: typeof import("@/lib/commands/game")) => Promise<Result<T, E>>,
): Promise<Result<T, E | JobError>> {
  return import("@/lib/commands/game").then<Result<T, E | JobError>, Result<T, E | JobError>>(run, () =>
    fail({ kind: "worker-failed" }),
  );
}

export function useSave(): Saver {
  const busy = useRef(false);
  const [error, setError] = useState<SaveError | JobError | null>(null);
  const [asked, ask] = useState<(OtherSave & { onSave: () => void }) | null>(null);

  const save: Saver["save"] = (write, then, other) => {
    if (busy.current) return;
    if (other) return ask({ ...other, onSave: () => save(write, then) });
    busy.current = true;
    void write().then((result) => {
      busy.current = false;
      setError(result.ok ? null : result.error);
      if (result.ok) then?.(result.value);
    });
  };
  return {
    problem: asked ? (
      <OverwriteQuestion {...asked} onClose={() => ask(null)} />
    ) : (
      error && <SaveProblem error={error} />
    ),
    dismiss: () => setError(null),
    save,
  };
}
