import clsx from "clsx";
import { BookOpen, CalendarDays, ChevronLeft, Settings, Spade, Users } from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect } from "react";
import { AppLink, ICON_BUTTON } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { cameFromWithin, markIfFollowed, noteLink } from "@/lib/platform/back-trail";

const TABS = [
  { key: "play", href: "/", Icon: Spade },
  { key: "history", href: "/history/", Icon: CalendarDays },
  { key: "players", href: "/players/", Icon: Users },
  { key: "rules", href: "/rules/", Icon: BookOpen },
  { key: "settings", href: "/settings/", Icon: Settings },
] as const;

type Tab = (typeof TABS)[number]["key"];

/** Under the thumb on a phone, and at the top on a wider screen. */
function Tabs({ current }: { current: Tab }): ReactNode {
  const text = useText(commonText);
  return (
    <nav
      aria-label={text.mainMenu}
      className="fixed inset-x-0 bottom-0 z-10 flex justify-center border-t border-line bg-card pb-[env(safe-area-inset-bottom)] md:static md:gap-2 md:border-t-0 md:border-b md:pb-0 print:hidden"
    >
      {TABS.map(({ key, href, Icon }) => (
        <AppLink
          key={key}
          href={href}
          aria-current={key === current ? "page" : undefined}
          className="group flex min-h-[56px] flex-auto flex-col items-center justify-center gap-x-2 text-[11px] font-medium text-muted -outline-offset-4 hover:text-ink aria-[current]:font-semibold aria-[current]:text-ink md:flex-none md:flex-row md:px-[12px] md:text-[15px]"
        >
          <span className="rounded-full px-[14px] py-[4px] group-aria-[current]:bg-well group-aria-[current]:text-heart md:p-[8px]">
            <Icon className="size-[20px]" />
          </span>
          {text[key]}
        </AppLink>
      ))}
    </nav>
  );
}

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
  useLayoutEffect(markIfFollowed);

  function goBack(event: MouseEvent): void {
    // Or the arrow of the screen above would retrace to this one, and the two would lead to each other.
    noteLink(null);
    if (!retrace || !cameFromWithin()) return;
    event.preventDefault();
    history.back();
  }

  return (
    <header className="flex min-h-[52px] shrink-0 flex-wrap items-center justify-end gap-x-1 pt-[env(safe-area-inset-top)] print:hidden">
      {/* An exported page holds two languages, and has the splash's title. */}
      {typeof window !== "undefined" && <title>{title === "Svarta Maja" ? title : `${title} · Svarta Maja`}</title>}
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
          back ? "text-xl max-[360px]:basis-12 max-[360px]:text-[1.0625rem]" : "pl-1 text-2xl",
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
  /** Lets the content use a desktop's width, and with "full" a large one's too. */
  wide?: boolean | "full";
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
          wide === "full" ? "max-w-[100rem] xl:px-8!" : wide ? "max-w-5xl" : "max-w-xl",
        )}
      >
        <ScreenHeader {...header} />
        <main className="flex flex-1 flex-col gap-4 pt-1 pb-6 sm:flex-none">{children}</main>
        {footer && <footer className="sticky bottom-0 grid gap-2 bg-paper pt-2 pb-safe print:hidden">{footer}</footer>}
      </div>
    </div>
  );
}
