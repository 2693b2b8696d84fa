import { type ReactNode, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { PlayerMatcher } from "@/components/dialogs/who-is-who";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { type Receipt, storeImport } from "@/lib/commands/import";
import { meetsEnd } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import { breather } from "@/lib/platform/breather";
import { protectStorage } from "@/lib/platform/device";
import { newId } from "@/lib/platform/ids";
import type { Players } from "@/lib/protocol";
import { sumOfLines } from "@/lib/transfer/spreadsheet/lines";
import { recordsOf } from "@/lib/transfer/spreadsheet/records";
import { DateField, RulesField, ShortField } from "./game-fields";
import { firstView, GameList } from "./game-list";
import { importText } from "./messages";
import { Questions } from "./questions";
import { type Chosen, useChoices } from "./use-choices";
import type { OpenSheet, Said, SheetReader } from "./use-sheet";

/** What holds for every game that does not say otherwise. The app's own CSV says it all for each game. */
function ForAllGames({ said, chosen, onSay }: { said: Said; chosen: Chosen; onSay: (said: Said) => void }): ReactNode {
  const text = useText(importText);
  const { games, usual, setUsual } = chosen;
  const { first, undated, short } = useMemo(() => {
    const open = games.filter((game) => game.status === null);
    return {
      first: open[0],
      undated: open.filter((game) => game.date === null).length,
      short: open.filter((game) => !meetsEnd(game.rules, sumOfLines(game.lines), game.points.length)).length,
    };
  }, [games]);
  if (!first) return null;
  return (
    <>
      <RulesField label={text.rules} value={first.rules} onChange={(rules) => onSay({ ...said, rules })} />
      {games.length > 1 && undated > 0 && (
        <DateField label={text.undated} value={usual.date} onChange={(date) => setUsual({ ...usual, date })} />
      )}
      {games.length > 1 && short > 0 && (
        <ShortField
          label={text.shortGames}
          value={usual.short}
          onChange={(status) => setUsual({ ...usual, short: status })}
        />
      )}
    </>
  );
}

interface ImportBarProps {
  name: string;
  chosen: Chosen;
  /** Whether the spreadsheet is being read again. */
  waiting: boolean;
  onImported: (receipt: Receipt) => void;
}

function ImportBar({ name, chosen, waiting, onImported }: ImportBarProps): ReactNode {
  const text = useText(importText);
  const { save, problem } = useSave();
  const [percent, setPercent] = useState<number | null>(null);
  const { choices, slips } = chosen;
  const included = choices.filter(({ include }) => include).length;
  const kept = sum(slips);

  async function store(): ReturnType<typeof storeImport> {
    void protectStorage();
    setPercent(0);
    const breathe = breather((done) => setPercent(Math.round(30 * done)));
    const records = await recordsOf(chosen, { now: Date.now(), newId, breathe });
    return storeImport(name, records, (done) => setPercent(Math.round(30 + 70 * done))).finally(() => setPercent(null));
  }

  return (
    <>
      {problem}
      {percent !== null && <Progress label={text.saving} percent={percent} />}
      {kept > 0 && <p className="text-center text-sm text-muted">{text.keptAsWritten(kept)}</p>}
      <Button
        look="primary"
        size="large"
        disabled={included === 0 || waiting || percent !== null}
        onClick={() => save(store, onImported)}
      >
        {text.importGames(included)}
      </Button>
    </>
  );
}

interface PreviewProps {
  open: OpenSheet;
  reader: SheetReader;
  players: Players;
  /** How reading the spreadsheet again is going. */
  status: ReactNode;
  onImported: (receipt: Receipt) => void;
}

/** What was understood of a spreadsheet, all of it changeable. Nothing is stored before the button at the foot. */
export function Preview({ open, reader, players, status, onImported }: PreviewProps): ReactNode {
  const text = useText(importText);
  const chosen = useChoices(open, players);
  const [asked] = useState(open.sheet.questions);
  const name = open.name ?? text.pasted;
  const { incoming, tables } = chosen.people;
  const [view, setView] = useState(() => firstView(chosen));

  function showSlips(): void {
    flushSync(() => setView({ ...firstView(chosen), onlyMarked: true }));
    document.querySelector<HTMLElement>("[data-slips]")?.focus();
  }

  const footer = (
    <>
      {status}
      <ImportBar name={name} chosen={chosen} waiting={reader.progress !== null} onImported={onImported} />
    </>
  );

  return (
    <Screen title={text.title} back="/history/" retrace footer={footer}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-3xl felt px-[16px] py-[14px]">
        <div className="min-w-0 flex-[1_1_8rem]">
          <h2 data-step-heading tabIndex={-1} className="display text-2xl leading-tight outline-none">
            {text.found(chosen.games.length)}
          </h2>
          <p className="text-sm">{name}</p>
        </div>
        <Button className="text-ink outline-on-felt" onClick={reader.close}>
          {text.otherSheet}
        </Button>
      </div>
      <Questions open={open} asked={asked} onSay={reader.readAgain} />
      {chosen.slips.some(Boolean) && !open.sheet.betterRules && (
        <Notice tone="warning" actions={<Button onClick={showSlips}>{text.show}</Button>}>
          {text.needALook(sum(chosen.slips))}
        </Notice>
      )}
      <ForAllGames said={open.said} chosen={chosen} onSay={reader.readAgain} />
      <Section title={text.players}>
        <PlayerMatcher {...{ incoming, tables, players }} matches={chosen.matches} onChange={chosen.setMatches} />
      </Section>
      <GameList open={open} chosen={chosen} view={view} onView={setView} onSay={reader.readAgain} />
    </Screen>
  );
}
