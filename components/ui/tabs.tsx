import { BookOpen, CalendarDays, Settings, Spade, Users } from "lucide-react";
import type { ReactNode } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { AppLink } from "./button";

const TABS = [
  { key: "play", href: "/", Icon: Spade },
  { key: "history", href: "/history/", Icon: CalendarDays },
  { key: "players", href: "/players/", Icon: Users },
  { key: "rules", href: "/rules/", Icon: BookOpen },
  { key: "settings", href: "/settings/", Icon: Settings },
] as const;

export type Tab = (typeof TABS)[number]["key"];

/** Under the thumb on a phone, and at the top on a wider screen. */
export function Tabs({ current }: { current: Tab }): ReactNode {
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
