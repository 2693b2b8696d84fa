import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { Dialog, FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { showToast } from "@/components/ui/toast";
import type { Live } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { undoChanges } from "@/lib/commands/sharing/undo-changes";
import { localDateTime, nightOf } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { compareText } from "@/lib/lists";
import { phoneName, thisPhone } from "@/lib/platform/phone";
import { type GroupChange, isOwnMove } from "@/lib/records/recent-changes";
import { onCommit } from "@/lib/storage/changes";
import type { GroupSafety } from "@/lib/storage/queries/group-safety";
import { type RecentChanges, scanRecentChanges, withoutCopies } from "@/lib/storage/queries/recent-changes";
import { ChangeList } from "./change-list";
import { changesText } from "./messages";

const QUIET_MS = 250;

/** Read again once the writes have paused, since a group that is being joined writes all the time. */
function useRecentChanges(group: string): Live<RecentChanges> {
  const [recent, setRecent] = useState<Live<RecentChanges>>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function scanAfter(wait: number): void {
      clearTimeout(timer);
      const own = setTimeout(
        () => void scanRecentChanges(group).then((found) => own === timer && setRecent(found)),
        wait,
      );
      timer = own;
    }
    scanAfter(0);
    const stop = onCommit(["games", "players", "groups", "seasons", "houseRules"], () => scanAfter(QUIET_MS));
    return () => {
      stop();
      clearTimeout(timer);
      timer = undefined;
    };
  }, [group]);
  return recent;
}

/** What to call each phone that has joined or changed something, with this one first. */
function membersOf(
  language: Language,
  { membership }: GroupSafety,
  changes: readonly GroupChange[],
): Map<string, string> {
  const text = changesText[language];
  const names = new Map<string, string>();
  const known = [...(membership?.members ?? []), ...changes.map(({ by, name }) => ({ id: by, name }))];
  for (const { id, name } of known) if (id !== thisPhone()) names.set(id, names.get(id) || (name ?? ""));
  // A browser that has been erased comes back as a new phone, and the old one has nothing to show.
  const listed = new Set([phoneName.get(), ...changes.map(({ by }) => names.get(by))]);
  for (const [id, name] of names) {
    if (name && listed.has(name) && !changes.some(({ by }) => by === id)) names.delete(id);
    listed.add(name);
  }
  const others = [...names].sort(
    ([a, one], [b, other]) => Number(!one) - Number(!other) || compareText(one, other) || compareText(a, b),
  );
  const named = others.filter(([, name]) => name).length;
  const own = phoneName.get() ? `${phoneName.get()} (${text.thisPhone.toLowerCase()})` : text.thisPhone;
  return new Map([
    [thisPhone(), own],
    ...others.map(([id, name], index) => [id, name || text.unnamed(index - named + 1)] as const),
  ]);
}

/** How many games would go to the recently deleted. */
function deletedBy(changes: readonly GroupChange[], recent: RecentChanges): number {
  const brought = changes.filter(({ kind, stands }) => stands && ["moved-in", "imported", "put-back"].includes(kind));
  return withoutCopies(
    brought.flatMap(({ ids }) => ids),
    recent,
  ).length;
}

interface UndoProps {
  recent: RecentChanges;
  problem: ReactNode;
  onUndo: (changes: GroupChange[]) => void;
  onClose: () => void;
}

interface SinceProps extends UndoProps {
  phone: string;
  members: ReadonlyMap<string, string>;
}

function UndoSinceDialog({ phone, recent, members, problem, onUndo, onClose }: SinceProps): ReactNode {
  const text = useText(changesText);
  // As they were when the dialog opened, so that only what was shown is undone.
  const [own] = useState(() => recent.changes.filter(({ by }) => by === phone));
  // The day of the last change, which after midnight is still the evening before.
  const [since, setSince] = useState(() => `${nightOf(localDateTime(own[0]?.at ?? 0))}T00:00`);
  const from = Date.parse(since);
  const chosen = own.filter(({ at }) => at >= from);
  const deleted = deletedBy(
    chosen.filter((change) => !isOwnMove(change, thisPhone())),
    recent,
  );
  return (
    <FormDialog
      title={text.undoBy(isolated(members.get(phone) ?? ""))}
      action={text.undoAll(chosen.length)}
      help={text.forEveryone}
      chosen={false}
      problem={
        <>
          {deleted > 0 && <Notice tone="warning">{text.willDelete(deleted)}</Notice>}
          {problem}
        </>
      }
      onSubmit={() => chosen.length > 0 && onUndo(chosen)}
      onClose={onClose}
    >
      <TextField
        type="datetime-local"
        label={text.since}
        value={since}
        onChange={setSince}
        error={Number.isNaN(from) ? text.noTime : chosen.length === 0 ? text.noneSince : null}
      />
      {chosen.length > 0 && <ChangeList changes={chosen} recent={recent} members={members} />}
    </FormDialog>
  );
}

function DeleteQuestion({ change, recent, problem, onUndo, onClose }: UndoProps & { change: GroupChange }): ReactNode {
  const text = useText(changesText);
  const common = useText(commonText);
  const footer = (
    <>
      {problem}
      <Button look="danger" size="large" onClick={() => onUndo([change])}>
        {text.undo}
      </Button>
      <Button look="quiet" onClick={onClose}>
        {common.cancel}
      </Button>
    </>
  );
  return (
    <Dialog title={text.askTitle} footer={footer} onClose={onClose}>
      <p className="px-1">
        {text[isOwnMove(change, thisPhone()) ? "willTakeBack" : "willDelete"](deletedBy([change], recent))}
      </p>
    </Dialog>
  );
}

function Changes({ group, recent }: { group: GroupSafety; recent: RecentChanges }): ReactNode {
  const language = useLanguage();
  const text = changesText[language];
  const { save, problem, dismiss } = useSave();
  const [asked, ask] = useState<{ phone: string } | { change: GroupChange } | null>(null);
  const { changes } = recent;
  const members = membersOf(language, group, changes);

  function undo(chosen: GroupChange[]): void {
    save(
      () => undoChanges(group.id, chosen),
      (left) => {
        ask(null);
        showToast({ text: left === 0 ? text.undone : text.left(left) });
      },
    );
  }
  function close(): void {
    ask(null);
    dismiss();
  }
  const undoOne = (change: GroupChange): void => (deletedBy([change], recent) > 0 ? ask({ change }) : undo([change]));

  return (
    <>
      <Section title={text.members}>
        <ul aria-label={text.members} className="divide-y divide-line card">
          {[...members].map(([phone, name]) => {
            const made = changes.filter(({ by }) => by === phone).length;
            return (
              <li key={phone} className="flex min-h-[48px] items-center gap-3 px-[14px] py-2 wrap-anywhere">
                <Described label={isolated(name)} hint={text.changesMade(made)} />
                {made > 1 && !group.watching && (
                  <Button className="shrink-0" aria-label={text.undoSeveralBy(name)} onClick={() => ask({ phone })}>
                    {text.undoSeveral}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      </Section>
      <Section title={text.recent}>
        {!asked && problem}
        {changes.length === 0 ? (
          <p className="help">{text.none}</p>
        ) : (
          <ChangeList {...{ changes, recent, members }} onUndo={group.watching ? undefined : undoOne} />
        )}
      </Section>
      {asked &&
        ("phone" in asked ? (
          <UndoSinceDialog {...asked} {...{ recent, members, problem }} onUndo={undo} onClose={close} />
        ) : (
          <DeleteQuestion {...asked} {...{ recent, problem }} onUndo={undo} onClose={close} />
        ))}
    </>
  );
}

/** A group's members, and what each has changed. */
export function GroupChanges({ group }: { group: GroupSafety }): ReactNode {
  return <Loaded live={useRecentChanges(group.id)}>{(recent) => <Changes group={group} recent={recent} />}</Loaded>;
}
