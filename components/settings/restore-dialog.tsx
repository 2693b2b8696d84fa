import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { groupText } from "@/components/features/groups/messages";
import { Button, LinkButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Section } from "@/components/ui/section";
import { showToast } from "@/components/ui/toast";
import { useJob } from "@/components/ui/use-job";
import type { RestoreChoices, RestorePlan } from "@/lib/commands/files/restore";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { protectStorage } from "@/lib/platform/device";
import type { StorageError } from "@/lib/storage/errors";
import { backupSizeError } from "@/lib/transfer/backup/backup";
import { planRestore, restore } from "@/lib/workers/backup";
import type { JobError, JobOptions } from "@/lib/workers/job";
import { groupsToJoin, type JoinAnswers, joinGroups, JoinQuestion } from "./restore-groups";
import { type FileError, restoreText } from "./restore-messages";
import { ChangeList, changesAnything, offersAnything, RestorePreview } from "./restore-preview";

type Failure = FileError | StorageError | JobError;
type Preview = { at: "preview"; backup: Blob; plan: RestorePlan; madeFor: RestoreChoices; error?: Failure };
type Stage =
  Preview | { at: "reading" | "restoring" } | { at: "failed"; error: Failure } | { at: "done"; plan: RestorePlan };

const USUAL: RestoreChoices = {};

async function previewOf(file: File, options: JobOptions): Promise<Stage> {
  const tooLarge = backupSizeError(file.size);
  // A copy, so that what is restored is what the preview showed, whatever becomes of the file.
  const bytes = tooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (!bytes) return { at: "failed", error: tooLarge ?? { kind: "unreadable-file" } };
  const backup = new Blob([bytes]);
  const plan = await planRestore(backup, USUAL, options);
  return plan.ok ? { at: "preview", backup, plan: plan.value, madeFor: USUAL } : { at: "failed", error: plan.error };
}

function isFileError(error: Failure): error is FileError {
  return /backup|file/.test(error.kind);
}

export function RestoreDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const text = useText(restoreText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const [stage, setStage] = useState<Stage>({ at: "reading" });
  const job = useJob();
  const [choices, setChoices] = useState(USUAL);
  const [answers, setAnswers] = useState<JoinAnswers>({});
  const { notJoined } = useText(groupText);

  const why = (error: Failure): string =>
    `${isFileError(error) ? text.refusal(error) : problems.save(error)} ${text.unchanged}`;
  const stopped = (error: Failure): ReactNode => <Notice tone="error">{why(error)}</Notice>;

  const shown = useRef(true);
  const read = useEffectEvent(() => void job.run((options) => previewOf(file, options)).then(setStage));
  const leave = useEffectEvent(() => stage.at !== "restoring" && job.cancel());
  useEffect(() => {
    shown.current = true;
    read();
    return () => {
      shown.current = false;
      leave();
    };
  }, []);

  /** Each choice gets a preview of its own, so that the list is always what a restore would do. */
  async function choose(preview: Preview, wanted: RestoreChoices): Promise<void> {
    setChoices(wanted);
    const plan = await job.run((options) => planRestore(preview.backup, wanted, options));
    if (plan.ok) setStage({ ...preview, plan: plan.value, madeFor: wanted, error: undefined });
    else if (plan.error.kind !== "cancelled") setStage({ at: "failed", error: plan.error });
  }

  async function confirm(preview: Preview): Promise<void> {
    void protectStorage();
    setStage({ at: "restoring" });
    const result = await job.run((options) => restore(preview.backup, choices, options));
    const failed = result.ok ? await joinGroups(groupsToJoin(preview.plan, answers)) : [];
    if (failed.length > 0) showToast({ text: notJoined(failed.map(({ group }) => group.name)) });
    setStage(result.ok ? { at: "done", plan: result.value } : { ...preview, error: result.error });
    // The transaction runs on if the dialog is closed, and its outcome must still be told.
    if (!shown.current) showToast({ text: result.ok ? text.restored : why(result.error) });
  }

  function parts(): { body: ReactNode; footer?: ReactNode } {
    const done = <Button onClick={onClose}>{common.done}</Button>;
    switch (stage.at) {
      case "reading":
      case "restoring":
        return { body: job.progress(text[stage.at]) };
      case "failed":
        return { body: stopped(stage.error), footer: done };
      case "preview": {
        const stale = stage.madeFor !== choices;
        const idle = !changesAnything(stage.plan) && groupsToJoin(stage.plan, answers).length === 0;
        return {
          body: (
            <>
              <JoinQuestion plan={stage.plan} answers={answers} onChange={setAnswers} />
              <RestorePreview
                plan={stage.plan}
                stale={stale}
                choices={choices}
                onChoose={(wanted) => void choose(stage, wanted)}
              />
            </>
          ),
          footer:
            idle && !offersAnything(stage.plan) && stage.plan.invited.length === 0 ? (
              done
            ) : (
              <>
                {stage.error && stopped(stage.error)}
                <Button look="primary" size="large" disabled={idle || stale} onClick={() => void confirm(stage)}>
                  {stage.error ? common.retry : text.confirm}
                </Button>
              </>
            ),
        };
      }
      case "done":
        return {
          body: (
            <Section title={text.restored}>
              <ChangeList plan={stage.plan} done />
            </Section>
          ),
          footer: (
            <>
              <LinkButton href="/history/" look="primary">
                {text.toHistory}
              </LinkButton>
              {done}
            </>
          ),
        };
    }
  }

  const { body, footer } = parts();
  return (
    <Dialog title={text.title} onClose={onClose} footer={footer}>
      <div aria-live="polite" className="flex flex-col gap-3">
        {body}
      </div>
    </Dialog>
  );
}
