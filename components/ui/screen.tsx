import clsx from "clsx";
import { ChevronLeft } from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { cameFromWithin, markArrival, noteLink } from "@/lib/platform/arrival";
import { AppLink, ICON_BUTTON } from "./button";
import { type Tab, Tabs } from "./tabs";

interface HeaderProps {
  title: string;
  /** Where the arrow at the top leads. */
  back?: string;
  /** Makes the arrow go back in the browser's history when a link of ours led here, so that a list keeps its place. */
  retrace?: boolean;
  actions?: ReactNode;
}

export function ScreenHeader({ title, back, retrace, actions }: HeaderProps): ReactNode {
  const text = useText(commonText);
  useLayoutEffect(markArrival);

  function goBack(event: MouseEvent): void {
    // Or the arrow of the screen above would retrace to this one, and the two would lead to each other.
    noteLink(null);
    if (!retrace || !cameFromWithin()) return;
    event.preventDefault();
    history.back();
  }

  return (
    <header className="flex min-h-[52px] shrink-0 flex-wrap items-center justify-end gap-x-1 pt-[env(safe-area-inset-top)] print:hidden">
      <title>{title === "Svarta Maja" ? title : `${title} · Svarta Maja`}</title>
      {back && (
        <AppLink
          href={back}
          onClick={goBack}
          aria-label={text.back}
          className={clsx(ICON_BUTTON, "-mr-[4px] -ml-[8px]")}
        >
          <ChevronLeft className="size-[24px]" />
        </AppLink>
      )}
      <h1
        className={clsx(
          "min-w-0 flex-[1_1_4rem] py-1 display leading-tight",
          back ? "text-xl max-[360px]:text-[1.0625rem]" : "pl-1 text-2xl",
        )}
      >
        {title}
      </h1>
      {actions}
    </header>
  );
}

interface ScreenProps extends HeaderProps {
  /** Shows the main menu, with this tab as the current one. */
  tab?: Tab;
  /** Lets the content use a desktop's width. */
  wide?: boolean;
  /** Stays in reach at the bottom, on a screen without tabs. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a page. The window itself scrolls. */
export function Screen({ tab, wide, footer, children, ...header }: ScreenProps): ReactNode {
  return (
    <div
      className={clsx(
        "flex min-h-dvh flex-col",
        tab && "max-md:pb-[calc(57px+env(safe-area-inset-bottom))] print:pb-0",
      )}
    >
      {tab && <Tabs current={tab} />}
      <div
        className={clsx(
          "mx-auto flex w-full flex-1 flex-col gutter sm:pt-3 print:max-w-none",
          wide ? "max-w-5xl" : "max-w-xl",
        )}
      >
        <ScreenHeader {...header} />
        <main className="flex flex-1 flex-col gap-4 pt-1 pb-6 sm:flex-none">{children}</main>
        {footer && <footer className="sticky bottom-0 grid gap-2 bg-paper pt-2 pb-safe print:hidden">{footer}</footer>}
      </div>
    </div>
  );
}

/** A titled part of a page or a dialog. */
export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-x-3 px-1">
        <h2 className="min-w-0 display text-lg">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
