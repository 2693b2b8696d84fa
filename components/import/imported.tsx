import { Check, Undo2, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { Button, LinkButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import type { Receipt } from "@/lib/commands/files/import";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { lastImport, undoImport } from "@/lib/workers/spreadsheet";
import { importText } from "./messages";

function UndoButton({ receipt, onUndone }: { receipt: Receipt; onUndone?: () => void }): ReactNode {
  const text = useText(importText);
  const { save, problem } = useSave();
  const [busy, setBusy] = useState(false);
  const [asking, setAsking] = useState(false);

  function undo(): void {
    setAsking(false);
    setBusy(true);
    save(
      () => undoImport(receipt).finally(() => setBusy(false)),
      (changed) => {
        showToast({ text: text.undone(changed) });
        onUndone?.();
      },
    );
  }

  return (
    <>
      <Button icon={Undo2} disabled={busy} onClick={() => setAsking(true)}>
        {busy ? text.undoing : text.undo}
      </Button>
      {problem}
      {asking && (
        <FormDialog title={text.undoQuestion} action={text.remove} onSubmit={undo} onClose={() => setAsking(false)}>
          <p className="px-1 text-left">{text.undoHelp(receipt.name, receipt.games.length)}</p>
        </FormDialog>
      )}
    </>
  );
}

/** The way back stays open until the next import. */
export function LastImport(): ReactNode {
  const text = useText(importText);
  const receipt = useLocal(lastImport);
  if (!receipt) return null;
  return <Notice actions={<UndoButton receipt={receipt} />}>{text.last(receipt.name, receipt.games.length)}</Notice>;
}

export function Imported({ receipt, onLeave }: { receipt: Receipt; onLeave: () => void }): ReactNode {
  const text = useText(importText);
  const [first, ...others] = receipt.games;
  const groups = useGroups();
  return (
    <div className="m-auto flex w-full max-w-sm flex-col gap-2 py-8 text-center">
      <Check className="mx-auto mb-2 size-[64px] rounded-full bg-felt p-[16px] text-on-felt" />
      <h2 data-step-heading tabIndex={-1} className="display text-2xl leading-tight outline-none">
        {text.imported(receipt.games.length)}
      </h2>
      <p className="mb-3 text-muted">{text.importedHelp}</p>
      <LinkButton look="primary" size="large" href={others.length > 0 ? "/history/" : `/game/?id=${first}`}>
        {others.length > 0 ? text.toHistory : text.openGame}
      </LinkButton>
      {groups?.length === 0 && (
        <LinkButton href="/groups/?make=1" icon={UsersRound}>
          {text.toGroup}
        </LinkButton>
      )}
      <Button onClick={onLeave}>{text.another}</Button>
      <UndoButton receipt={receipt} onUndone={onLeave} />
    </div>
  );
}
