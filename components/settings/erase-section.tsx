import { Eraser, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { groupText } from "@/components/features/groups/messages";
import { BackupButton } from "@/components/shell/backup";
import { Button } from "@/components/ui/button";
import { RadioList, Switch } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { eraseEverything } from "@/lib/commands/erase";
import { EVERYTHING } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { Database } from "@/lib/storage/database";
import { loadCopySafety } from "@/lib/storage/queries/own-copy";
import { deletedCopies } from "@/lib/storage/queries/repeats";
import { deletedGameIds } from "@/lib/storage/queries/summaries";
import { loadMemberships } from "@/lib/storage/rooms";
import { DeletedDialog } from "./deleted-dialog";
import { settingsText } from "./messages";

function EraseAllDialog({ onErased, onClose }: { onErased: () => void; onClose: () => void }): ReactNode {
  const text = useText(settingsText);
  const common = useText(commonText);
  const { save, problem } = useSave();
  const { eraseHelp } = useText(groupText);
  const memberships = useLive(loadMemberships);
  const copy = useLive(loadCopySafety);
  const [where, setWhere] = useState<"here" | "everywhere">("here");
  const [sure, setSure] = useState(false);

  function erased(): void {
    onErased();
    onClose();
    showToast({ text: text.erased });
  }

  const footer = (
    <>
      {problem}
      <Button look="danger" icon={Eraser} disabled={!sure} onClick={() => save(() => eraseEverything(where), erased)}>
        {text.eraseEverything}
      </Button>
      <Button onClick={onClose}>{common.cancel}</Button>
    </>
  );
  return (
    <Dialog title={text.eraseAll} onClose={onClose} footer={footer}>
      <p className="px-1">{text.eraseAllWarning}</p>
      {memberships?.ok && memberships.value.some(({ id }) => id !== EVERYTHING) && <p className="px-1">{eraseHelp}</p>}
      {copy?.ok && copy.value.waiting && <Notice tone="error">{text.unsent}</Notice>}
      {copy?.ok && copy.value.room && (
        <RadioList
          label={text.eraseWhere}
          value={where}
          onChange={setWhere}
          options={(["here", "everywhere"] as const).map((value) => ({
            value,
            label: text.where[value][0],
            hint: text.where[value][1],
          }))}
        />
      )}
      <BackupButton />
      <Switch label={text.noUndo} checked={sure} onChange={setSure} />
    </Dialog>
  );
}

function loadDeletedIds(db: Database): Promise<[string[], Map<string, string>]> {
  return Promise.all([deletedGameIds(db), deletedCopies(db)]);
}

export function EraseSection({ onErased }: { onErased: () => void }): ReactNode {
  const text = useText(settingsText);
  const common = useText(commonText);
  const deleted = useLive(loadDeletedIds);
  const [dialog, setDialog] = useState<"deleted" | "erase" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Section title={text.cleanUp}>
      <Loaded live={deleted}>
        {([ids, copies]) => (
          <>
            <Menu>
              <MenuItem
                icon={Trash2}
                label={text.deleted}
                hint={ids.length > 0 ? common.games(ids.length - copies.size) : text.noneDeleted}
                onClick={() => setDialog("deleted")}
              />
              <MenuItem icon={Eraser} danger label={text.eraseAll} onClick={() => setDialog("erase")} />
            </Menu>
            {dialog === "deleted" && <DeletedDialog ids={ids} copies={copies} onErased={onErased} onClose={close} />}
            {dialog === "erase" && <EraseAllDialog onErased={onErased} onClose={close} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}
