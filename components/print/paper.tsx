import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { rulesInWords } from "@/components/scores/rules/rules-in-words";
import { rulesText, type Topic } from "@/components/scores/rules/rules-messages";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { SuitIcon } from "@/components/ui/suit-icon";
import type { Live } from "@/components/ui/use-live";
import type { Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { printText } from "./messages";

// No size is set, so that A4 and Letter both work. The cream of the screen would only cost ink.
const PAGE_STYLE = `@page{margin:14mm}@media print{:root{--color-paper:#fff;--color-card:#fff;--color-line:#c9c2b4;font-size:14px}}`;

interface PaperProps {
  back: string;
  heading: string;
  subheading: string;
  /** Shown above the paper, and not printed. */
  controls?: ReactNode;
  children: ReactNode;
}

/** A printout as it shows on the screen, with the button that prints it. */
export function Paper({ back, heading, subheading, controls, children }: PaperProps): ReactNode {
  const text = useText(printText);
  const button = (
    <Button look="primary" size="large" icon={Printer} onClick={() => print()} className="mx-auto w-full sm:max-w-sm">
      {text.print}
    </Button>
  );
  return (
    <Screen title={text.title} back={back} retrace wide footer={button}>
      <style>{PAGE_STYLE}</style>
      {controls && (
        <div className="mx-auto flex w-full max-w-3xl flex-wrap items-end gap-2 print:hidden">{controls}</div>
      )}
      <article className="@container mx-auto w-full max-w-3xl space-y-5 px-[2px] pt-2 sm:card sm:p-8 print:-mb-6 print:max-w-none print:border-0 print:p-0 print:[print-color-adjust:exact]">
        <div className="flex flex-wrap-reverse items-end justify-between gap-x-4 border-b-2 border-ink pb-2">
          <div className="min-w-0 flex-[1_1_14rem]">
            <h2 className="display text-2xl leading-tight">{heading}</h2>
            <p className="text-sm text-muted">{subheading}</p>
          </div>
          <p className="hidden items-center gap-1 display text-lg sm:flex print:flex">
            <SuitIcon suit="S" /> Svarta Maja
          </p>
        </div>
        {children}
      </article>
    </Screen>
  );
}

/** Until there is something to print: the wait, or why the storage gave nothing. */
export function NotLoaded({ live }: { live: Live<unknown> }): ReactNode {
  const text = useText(printText);
  return (
    <Screen title={text.title} back="/" retrace wide>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

export function NothingToPrint({ why }: { why: string }): ReactNode {
  const text = useText(printText);
  const common = useText(commonText);
  return (
    <Screen title={text.title} back="/">
      <EmptyState title={text.nothing} text={why}>
        <LinkButton href="/history/" look="primary">
          {common.history}
        </LinkButton>
        <LinkButton href="/print/">{text.printBlank}</LinkButton>
      </EmptyState>
    </Screen>
  );
}

export function SmallPrint({ rules, topics }: { rules: Rules; topics: readonly Topic[] }): ReactNode {
  const text = useText(rulesText);
  return (
    <p className="break-inside-avoid text-xs leading-snug text-muted">
      {topics.map((topic) => (
        <span key={topic}>
          <b className="text-ink">{text.topic[topic]}.</b> {rulesInWords(rules, topic, text)}{" "}
        </span>
      ))}
    </p>
  );
}
