import { type ReactNode, useCallback } from "react";
import { ToInstalledApp } from "@/components/features/share/to-installed-app";
import { TotalsChart } from "@/components/scores/charts/totals-chart";
import { resultWords, type ResultWords } from "@/components/scores/result-words";
import { RulesSummary } from "@/components/scores/rules/rules-in-words";
import { useSeats } from "@/components/scores/seats";
import { editWords } from "@/components/scores/sheet/edit-words";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { GameStakes } from "@/components/scores/stakes";
import { Standings } from "@/components/scores/standings";
import { Screen } from "@/components/shell/screen";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useLive } from "@/components/ui/use-live";
import { previewLink } from "@/lib/commands/files/link";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { isInstalled, isIos } from "@/lib/platform/device";
import type { Database } from "@/lib/storage/database";
import type { SharedGame } from "@/lib/transfer/link/link";
import type { LinkPreview } from "@/lib/transfer/link/receiving";
import { KeepButtons } from "./keep-buttons";
import { sharedGameText } from "./messages";

function Banner({ headline, day, facts }: ResultWords): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1 rounded-card felt px-[16px] py-4 text-center">
      <SuitIcon suit="S" className="size-[32px] text-felt-gold" />
      <h2 className="max-w-full display text-[1.75rem] leading-tight">{headline}</h2>
      <p className="max-w-full text-sm">
        <span className="block font-semibold">{day}</span> {facts}
      </p>
    </div>
  );
}

/** All that saving would change in the game here, unless the line above has said it. */
function Edits({ news, edits }: LinkPreview): ReactNode {
  const text = useText(sharedGameText);
  const wordsFor = useText(editWords);
  const said = edits.every(({ kind }) => kind === "new-deals" && news.kind === "more-deals");
  if (said) return null;
  return (
    <section className="card px-[14px] py-2.5">
      <h2 className="font-semibold">{text.willChange}</h2>
      <ul className="list-disc pl-5 text-sm">
        {edits.map((edit, index) => (
          <li key={index}>{wordsFor(edit)}</li>
        ))}
      </ul>
    </section>
  );
}

/** A game from a link, to look at. That needs no storage, so it is shown even where none can be opened. */
export function SharedGameScreen({ shared }: { shared: SharedGame }): ReactNode {
  const text = useText(sharedGameText);
  const common = useText(commonText);
  const sheet = useText(sheetText);
  const problems = useText(problemText);
  const { state } = shared;
  const seats = useSeats(shared.state.roster, shared.players);
  const words = resultWords(useLanguage(), shared, seats);
  const live = useLive(useCallback((db: Database) => previewLink(db, shared), [shared]));
  const preview = live?.ok ? live.value : live;

  return (
    <Screen title={text.title} back="/" wide footer={preview?.ok && <KeepButtons shared={shared} {...preview.value} />}>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-2">
          <Banner {...words} />
          <p role="status" className="min-h-[2lh] content-center px-2 text-center text-sm font-medium text-muted">
            {preview?.ok && (preview.value.watched ? text.watched : text.news(preview.value.news))}
          </p>
          {preview?.ok && !preview.value.watched && <Edits {...preview.value} />}
          {preview?.ok === false && <Notice tone="error">{problems.save(preview.error)}</Notice>}
          {state.branches.length > 0 && <Notice tone="warning">{text.forked}</Notice>}
          <Standings state={state} seats={seats} />
          <GameStakes state={state} seats={seats} />
          <p className="px-2 text-center text-sm text-muted">
            {state.status === "playing" ? text.copy : text.finishedCopy}
          </p>
          {isIos() && !isInstalled() && <ToInstalledApp>{text.installed}</ToInstalledApp>}
          <TotalsChart state={state} seats={seats} />
        </div>
        <div className="flex flex-col gap-4">
          <Section title={sheet.scoreSheet}>
            <ScoreSheet state={state} seats={seats} />
          </Section>
          <details>
            <summary className="min-h-[44px] content-center px-1 display text-lg">{common.rules}</summary>
            <RulesSummary rules={state.position.rules} />
          </details>
        </div>
      </div>
    </Screen>
  );
}
