import { FlaskConical } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { useAddresses, useIsExample, useStartAtTop } from "@/components/features/history/navigation";
import { AppLink } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { Screen } from "./screen";

const BANNER_LINK = "inline-flex min-h-[44px] min-w-[44px] items-center link";

function ExampleBanner({ tab }: { tab: "history" | "players" }): ReactNode {
  const text = useText(statisticsText);
  const common = useText(commonText);
  const to = useAddresses();
  return (
    <div className="flex flex-wrap items-center gap-x-4 rounded-card border border-dashed border-gold bg-gold-wash px-[12px] text-sm">
      <p className="flex min-w-0 flex-[1_1_18rem] gap-2 pt-2 sm:py-2">
        <FlaskConical className="size-[18px] shrink-0" />
        <span className="min-w-0">
          <b>{text.example}.</b> {text.exampleHelp}
        </span>
      </p>
      <AppLink href={tab === "history" ? to.players() : to.history()} className={BANNER_LINK}>
        {tab === "history" ? common.players : text.evenings}
      </AppLink>
      <AppLink href={`/${tab}/`} className={`${BANNER_LINK} ml-auto`}>
        {text.leaveExample}
      </AppLink>
    </div>
  );
}

type StatisticsScreenProps = ComponentProps<typeof Screen> & { tab: "history" | "players" };

/** The frame of every screen under History and Players. It marks the example as such. */
export function StatisticsScreen({ children, ...screen }: StatisticsScreenProps): ReactNode {
  const text = useText(statisticsText);
  const example = useIsExample();
  useStartAtTop();
  return (
    <>
      <Screen retrace {...screen}>
        {example && <ExampleBanner tab={screen.tab} />}
        {children}
      </Screen>
      {example && (
        <p
          aria-hidden
          className="pointer-events-none fixed bottom-[calc(57px+env(safe-area-inset-bottom))] left-1/2 z-20 -translate-x-1/2 rounded-t-lg bg-gold-wash px-[10px] text-[11px] leading-[15px] font-bold tracking-wide uppercase md:bottom-0"
        >
          {text.example}
        </p>
      )}
    </>
  );
}
