import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { usePlayerMapping } from "@/components/features/groups/use-player-mapping";
import { AlreadyThere } from "@/components/features/repeats/already-there";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { Progress } from "@/components/ui/progress";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { createGroup, renameGroup } from "@/lib/commands/sharing/groups";
import { type PlayerMapping, moveGames } from "@/lib/commands/sharing/move-games";
import { useText } from "@/lib/i18n/use-text";
import { nameKey, namesError, tidyName } from "@/lib/names";
import type { GameSummary } from "@/lib/protocol";
import type { KnownGroup } from "@/lib/storage/queries/groups";
import { loadPlayers } from "@/lib/storage/queries/players";
import { GameChooser } from "./game-chooser";
import { pageText } from "./messages";

/** No group has this id, so a group that is not made yet has no players to match with. */
const UNMADE = "new group";

interface Bringing {
  ids: string[];
  mapping: PlayerMapping;
  fields: ReactNode;
  report: (share: number) => void;
  progress: ReactNode;
}

function useBringing(to: string, empty?: ReactNode): Bringing {
  const text = useText(pageText);
  const live = useLive(loadPlayers);
  const players = live?.ok ? live.value : undefined;
  const [chosen, choose] = useState<GameSummary[]>([]);
  const [percent, setPercent] = useState(0);
  const { mapping, question } = usePlayerMapping(chosen, players, to);
  return {
    ids: chosen.map(({ id }) => id),
    mapping,
    report: (share) => setPercent(Math.round(100 * share)),
    progress: percent > 0 && <Progress label={text.bringing} percent={percent} />,
    fields: players && (
      <>
        <GameChooser players={players} chosen={chosen} onChange={choose} empty={empty} />
        <AlreadyThere games={chosen} to={to} />
        {question}
      </>
    ),
  };
}

/** `check` gives the name, or else shows what is wrong with it. */
function useGroupName(own?: KnownGroup): { field: ReactNode; check: () => string | null } {
  const text = useText(pageText);
  const problems = useText(problemText);
  const groups = useGroups();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(own?.name ?? "");
  const [refusal, refuse] = useState<string | null>(null);

  function check(): string | null {
    const tooLong = namesError([name]);
    const taken =
      nameKey(name) !== nameKey(own?.name ?? "") && groups?.some((other) => nameKey(other.name) === nameKey(name));
    const why =
      tidyName(name) === "" ? text.needsName : tooLong ? problems.name(tooLong) : taken ? text.nameTaken : null;
    refuse(why);
    if (why) input.current?.focus();
    return why ? null : name;
  }

  function type(typed: string): void {
    setName(typed);
    refuse(null);
  }

  return {
    check,
    field: (
      <TextField
        ref={input}
        label={text.groupName}
        placeholder={text.nameExample}
        value={name}
        onChange={type}
        error={refusal}
      />
    ),
  };
}

export function NewGroupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText(pageText);
  const router = useRouter();
  const { save, problem } = useSave();
  const [groupName, bringing] = [useGroupName(), useBringing(UNMADE)];
  // The dialog stays until the group's page is on screen, and a second tap must not make a second group.
  const made = useRef(false);

  function create(): void {
    const name = made.current ? null : groupName.check();
    if (name === null) return;
    save(
      () => createGroup(name, bringing.ids, bringing.mapping, bringing.report),
      (id) => {
        made.current = true;
        router.push(`/groups/?id=${id}&new=1`);
      },
    );
  }

  return (
    <FormDialog
      title={text.newGroup}
      help={text.newHelp}
      action={text.create}
      problem={problem || bringing.progress}
      onSubmit={create}
      onClose={onClose}
    >
      {groupName.field}
      {bringing.fields}
    </FormDialog>
  );
}

interface GroupDialogProps {
  group: KnownGroup;
  onClose: () => void;
}

export function BringDialog({ group, onClose }: GroupDialogProps): ReactNode {
  const text = useText(pageText);
  const { save, problem } = useSave();
  const { ids, mapping, fields, report, progress } = useBringing(
    group.id,
    <p className="help">{text.nothingToBring}</p>,
  );

  function brought(): void {
    onClose();
    showToast({ text: text.brought(ids.length, group.name) });
  }

  return (
    <FormDialog
      title={text.bring}
      action={text.bringThese(ids.length)}
      problem={problem || progress}
      onSubmit={() => (ids.length > 0 ? save(() => moveGames(ids, group.id, mapping, report), brought) : onClose())}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}

export function RenameDialog({ group, onClose }: GroupDialogProps): ReactNode {
  const text = useText(pageText);
  const { save, problem } = useSave();
  // As it was when the dialog opened, so that a mere Save does not undo another member's renaming.
  const [seen] = useState(group);
  const groupName = useGroupName(seen);

  function rename(): void {
    const name = groupName.check();
    if (name === null) return;
    if (name === seen.name) return onClose();
    const isReplacing = group.name !== seen.name && group.name !== name;
    save(
      () => renameGroup(group.id, name),
      onClose,
      isReplacing ? { kind: "change", now: group.name, onKeep: onClose } : null,
    );
  }

  return (
    <FormDialog title={text.rename} problem={problem} onSubmit={rename} onClose={onClose}>
      {groupName.field}
    </FormDialog>
  );
}
