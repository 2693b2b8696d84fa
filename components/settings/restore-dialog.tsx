import { Check, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Section } from "@/components/ui/section";
import { showToast } from "@/components/ui/toast";
import { useJob } from "@/components/ui/use-job";
import type { Changes, RestorePlan } from "@/lib/commands/restore";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { protectStorage } from "@/lib/platform/device";
import type { StorageError } from "@/lib/storage/errors";
import { backupSizeError } from "@/lib/transfer/backup/backup";
import type { Namesakes } from "@/lib/transfer/backup/namesakes";
import { planRestore, restore } from "@/lib/workers/backup";
import type { JobError, JobOptions } from "@/lib/workers/job";
import { momentName } from "./messages";
import { type FileError, restoreText } from "./restore-messages";

type Failure = FileError | StorageError | JobError;
type Preview = { at: "preview"; backup: Blob; plan: RestorePlan; error?: Failure };
type Stage =
  Preview | { at: "reading" | "restoring" } | { at: "failed"; error: Failure } | { at: "done"; changes: Changes };

async function previewOf(file: File, options: JobOptions): Promise<Stage> {
  const tooLarge = backupSizeError(file.size);
  // A copy, so that what is restored is what the preview showed, whatever becomes of the file.
  const bytes = tooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (!bytes) return { at: "failed", error: tooLarge ?? { kind: "unreadable-file" } };
  const backup = new Blob([bytes]);
  const plan = await planRestore(backup, options);
  return plan.ok ? { at: "preview", backup, plan: plan.value } : { at: "failed", error: plan.error };
}

function isFileError(error: Failure): error is FileError {
  return /backup|file/.test(error.kind);
}

const NEED_A_LOOK: (keyof Changes)[] = ["removedGames", "forks", "separateGames", "unreadable"];

function kindsIn(changes: Changes): (keyof Changes)[] {
  return (Object.keys(changes) as (keyof Changes)[]).filter((kind) => changes[kind] > 0);
}

function ChangeList({ changes, done = false }: { changes: Changes; done?: boolean }): ReactNode {
  const text = useText(restoreText);
  const Mark = done ? Check : Plus;
  return (
    <ul className="divide-y divide-line card">
      {kindsIn(changes).map((kind) => (
        <li key={kind} className="flex items-center gap-[12px] px-[14px] py-2.5 leading-snug font-medium">
          {NEED_A_LOOK.includes(kind) ? (
            <TriangleAlert className="size-[20px] shrink-0 text-gold" />
          ) : (
            <Mark className="size-[20px] shrink-0 text-good" />
          )}
          <span className="min-w-0">{text.change[kind](changes[kind])}</span>
        </li>
      ))}
    </ul>
  );
}

interface PreviewProps {
  preview: Preview;
  apart: Namesakes[];
  onApart: (apart: Namesakes[]) => void;
}

function RestorePreview({ preview: { plan }, apart, onApart }: PreviewProps): ReactNode {
  const text = useText(restoreText);
  const made = <p className="help">{text.madeOn(momentName(useLanguage(), plan.createdAt))}</p>;
  if (kindsIn(plan.changes).length === 0) {
    return (
      <>
        {made}
        <Notice>{text.nothingNew}</Notice>
      </>
    );
  }
  return (
    <>
      {made}
      {plan.namesakes.length > 0 && (
        <Section title={text.samePerson}>
          <p className="-mt-1 help">{text.samePersonHelp}</p>
          {plan.namesakes.map((pair) => (
            <Switch
              key={pair.keep.id}
              label={text.isOne(pair.keep.name)}
              checked={!apart.includes(pair)}
              onChange={(same) => onApart(same ? apart.filter((other) => other !== pair) : [...apart, pair])}
            />
          ))}
        </Section>
      )}
      <Section title={text.willChange}>
        <ChangeList changes={plan.changes} />
        <p className="help">{text.keeps}</p>
      </Section>
    </>
  );
}

export function RestoreDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const text = useText(restoreText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const [stage, setStage] = useState<Stage>({ at: "reading" });
  const job = useJob();
  const [apart, setApart] = useState<Namesakes[]>([]);

  const why = (error: Failure): string =>
    `${isFileError(error) ? text.refusal(error) : problems.save(error)} ${text.unchanged}`;
  const stopped = (error: Failure): ReactNode => <Notice tone="error">{why(error)}</Notice>;

  const shown = useRef(true);
  const read = useEffectEvent(() => void job.run((options) => previewOf(file, options)).then(setStage));
  const leave = useEffectEvent(() => stage.at === "reading" && job.cancel());
  useEffect(() => {
    shown.current = true;
    read();
    return () => {
      shown.current = false;
      leave();
    };
  }, []);

  async function confirm(preview: Preview): Promise<void> {
    void protectStorage();
    const same = preview.plan.namesakes.filter((pair) => !apart.includes(pair));
    setStage({ at: "restoring" });
    const result = await job.run((options) => restore(preview.backup, same, options));
    setStage(result.ok ? { at: "done", changes: result.value } : { ...preview, error: result.error });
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
      case "preview":
        return {
          body: <RestorePreview preview={stage} apart={apart} onApart={setApart} />,
          footer:
            kindsIn(stage.plan.changes).length === 0 ? (
              done
            ) : (
              <>
                {stage.error && stopped(stage.error)}
                <Button look="primary" size="large" onClick={() => void confirm(stage)}>
                  {stage.error ? common.retry : text.confirm}
                </Button>
              </>
            ),
        };
      case "done":
        return {
          body: (
            <Section title={text.restored}>
              <ChangeList changes={stage.changes} done />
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
