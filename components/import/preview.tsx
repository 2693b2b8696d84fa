import { type ReactNode, useDeferredValue, useState } from "react";
import { flushSync } from "react-dom";
import { GroupPicker, useGroups } from "@/components/features/groups/group-picker";
import { WhoIsWho } from "@/components/features/players/who-is-who";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useJob } from "@/components/ui/use-job";
import { useSave } from "@/components/ui/use-save";
import type { Receipt } from "@/lib/commands/files/import";
import { turnToGroup } from "@/lib/commands/new-game";
import type { Rules } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { groupBy, sum } from "@/lib/lists";
import { protectStorage } from "@/lib/platform/device";
import type { Players } from "@/lib/records";
import { type Finding, isLeftOut } from "@/lib/transfer/spreadsheet/preview/repeats";
import { importGames } from "@/lib/workers/spreadsheet";
import { DateField, RulesField, ShortField } from "./game-fields";
import { firstView, GameList } from "./game-list";
import { Grids } from "./grid";
import { importText } from "./messages";
import { Questions, type ReadingProps } from "./questions";
import { type DraftEditor, useDraft } from "./use-draft";

/** What holds for every game that does not say otherwise. The app's own CSV says it all for each game. */
function ForAllGames({ editor, onRules }: { editor: DraftEditor; onRules: (rules: Rules) => void }): ReactNode {
  const text = useText(importText);
  const { draft, defaults, setDefaults } = editor;
  const open = draft.games.filter((game) => game.status === null);
  const [first] = open;
  if (!first) return null;
  return (
    <>
      <RulesField label={text.rules} value={first.rules} onChange={onRules} />
      {draft.games.length > 1 && open.some(({ date }) => date === null) && (
        <DateField label={text.undated} value={defaults.date} onChange={(date) => setDefaults({ ...defaults, date })} />
      )}
      {draft.games.length > 1 && open.some(({ isShort, isResult }) => isShort && !isResult) && (
        <ShortField
          label={text.shortGames}
          value={defaults.short}
          onChange={(status) => setDefaults({ ...defaults, short: status })}
        />
      )}
    </>
  );
}

/** What the history has of the file already. */
function KnownGames({ findings }: { findings: readonly Finding[] }): ReactNode {
  const text = useText(importText);
  const counts = groupBy(findings, ({ known }) => (known !== "deleted" && isLeftOut(known) ? "repeats" : known));
  const lines = (["repeats", "deleted", "grown", "near"] as const).flatMap((kind) => {
    const games = counts.get(kind)?.length;
    return games ? <p key={kind}>{text.knownGames[kind](games)}</p> : [];
  });
  return (
    lines.length > 0 && (
      <Notice tone={counts.has("near") ? "warning" : "info"}>
        <div className="flex flex-col gap-1">{lines}</div>
      </Notice>
    )
  );
}

interface PreviewProps extends ReadingProps {
  players: Players;
  /** How reading the spreadsheet again is going. */
  status: ReactNode;
  reading: boolean;
  /** With a receipt if the games were stored. */
  onClose: (receipt?: Receipt) => void;
}

type ImportBarProps = Pick<PreviewProps, "reading" | "onClose"> & { name: string; editor: DraftEditor };

function ImportBar({ name, editor: { draft, slips }, reading, onClose }: ImportBarProps): ReactNode {
  const text = useText(importText);
  const { save, problem } = useSave();
  const job = useJob();
  const progress = job.progress(text.saving);
  const included = draft.choices.filter(({ include }) => include).length;
  const kept = sum(slips);

  function store(): void {
    void protectStorage();
    save(
      () => job.run((options) => importGames(name, draft, options)),
      (receipt) => {
        turnToGroup(draft.groupId ?? null);
        onClose(receipt);
      },
    );
  }

  return (
    <>
      {progress || problem}
      {kept > 0 && <p className="text-center text-sm text-muted">{text.keptAsWritten(kept)}</p>}
      <Button look="primary" size="large" disabled={included === 0 || reading || Boolean(progress)} onClick={store}>
        {text.importGames(included)}
      </Button>
    </>
  );
}

/** What was understood of a spreadsheet, all of it changeable. Nothing is stored before the button at the foot. */
export function ImportPreview({ players: everyone, status, reading, onClose, ...read }: PreviewProps): ReactNode {
  const { source, preview, onAnswer, onRules } = read;
  const groups = useGroups();
  const text = useText(importText);
  const editor = useDraft(preview, everyone);
  const { draft, slips, players } = editor;
  const name = source.fileName ?? text.pasted;
  const { incoming, tables } = preview.people;
  const [view, setView] = useState(() => firstView(slips));
  // The list follows in a render of its own: with it, the first layout is too long for a slow phone.
  const listed = useDeferredValue(true, false);

  function showSlips(): void {
    flushSync(() => setView({ ...firstView(slips), onlyMarked: true }));
    document.querySelector<HTMLElement>("[data-slips]")?.focus();
  }

  const footer = (status || preview.games.length > 0) && (
    <>
      {status}
      {preview.games.length > 0 && <ImportBar {...{ name, editor, reading, onClose }} />}
    </>
  );

  return (
    <Screen title={text.title} back="/history/" retrace footer={footer}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-3xl felt px-[16px] py-[14px]">
        <div className="min-w-0 flex-[1_1_8rem]">
          <h2 data-step-heading tabIndex={-1} className="display text-2xl leading-tight outline-none">
            {text.found(preview.games.length)}
          </h2>
          <p className="text-sm">{name}</p>
        </div>
        <Button className="text-ink outline-on-felt" onClick={() => onClose()}>
          {text.startOver}
        </Button>
      </div>
      <Questions {...read} />
      <KnownGames findings={editor.findings} />
      {slips.some(Boolean) && !preview.betterRules && (
        <Notice tone="warning" actions={<Button onClick={showSlips}>{text.show}</Button>}>
          {text.needALook(sum(slips))}
        </Notice>
      )}
      {listed && <Grids {...read} />}
      <ForAllGames editor={editor} onRules={onRules} />
      {preview.games.length > 0 && (
        <>
          <GroupPicker groups={groups} label={text.group} value={draft.groupId ?? null} onChange={editor.setGroup} />
          <Section title={text.players}>
            <WhoIsWho
              {...{ incoming, tables, players }}
              joinable
              matches={draft.matches}
              onChange={editor.setMatches}
            />
          </Section>
          {listed && <GameList {...{ editor, players, view, onAnswer }} onView={setView} />}
        </>
      )}
    </Screen>
  );
}
