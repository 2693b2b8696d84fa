import { Copy } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { RulesSummary } from "@/components/house-rules/rules-summary";
import { ScoreSheet } from "@/components/sheet/score-sheet";
import { Standings } from "@/components/sheet/standings";
import { TotalsChart } from "@/components/sheet/totals-chart";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Screen, Section } from "@/components/ui/screen";
import { SuitIcon } from "@/components/ui/suit";
import { useSeats } from "@/components/ui/use-seats";
import { commonText } from "@/lib/i18n/common";
import { problemText } from "@/lib/i18n/problems";
import { shareText } from "@/lib/i18n/share";
import { sharedGameText } from "@/lib/i18n/shared-game";
import { sheetText } from "@/lib/i18n/sheet";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { isInstalled, isIos } from "@/lib/platform/device";
import type { Database } from "@/lib/storage/database";
import { previewShared } from "@/lib/storage/shared-games";
import { useLive } from "@/lib/storage/use-live";
import type { SharedGame } from "@/lib/transfer/link";
import { useHandOver } from "./hand-over";
import { KeepButtons } from "./keep-buttons";
import { resultWords, type ResultWords } from "./result-words";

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

/** iOS opens links in the browser, whose storage the installed app does not share. */
function ToInstalledApp(): ReactNode {
  const text = useText(sharedGameText);
  const { copyLink } = useText(shareText);
  const { copy, outcome } = useHandOver();
  const button = (
    <Button icon={Copy} onClick={() => copy(location.href)}>
      {copyLink}
    </Button>
  );
  return (
    <div className="flex flex-col gap-2">
      <Notice actions={button}>{text.installed}</Notice>
      {outcome}
    </div>
  );
}

/** A game from a link, to look at. That needs no storage, so it is shown even where none can be opened. */
export function SharedGameScreen({ shared }: { shared: SharedGame }): ReactNode {
  const text = useText(sharedGameText);
  const common = useText(commonText);
  const sheet = useText(sheetText);
  const problems = useText(problemText);
  const { state } = shared;
  const seats = useSeats(shared.game.roster, shared.players);
  const words = resultWords(useLanguage(), shared, seats);
  const live = useLive(useCallback((db: Database) => previewShared(db, shared), [shared]));
  const preview = live?.ok ? live.value : live;

  return (
    <Screen title={text.title} back="/" wide footer={preview?.ok && <KeepButtons shared={shared} {...preview.value} />}>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-2">
          <Banner {...words} />
          <p role="status" className="min-h-[2lh] content-center px-2 text-center text-sm font-medium text-muted">
            {preview?.ok && text.news(preview.value.arrival.news)}
          </p>
          {preview?.ok === false && <Notice tone="error">{problems.save(preview.error)}</Notice>}
          {state.branches.length > 0 && <Notice tone="warning">{text.forked}</Notice>}
          <Standings state={state} seats={seats} />
          {isIos() && !isInstalled() && <ToInstalledApp />}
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
