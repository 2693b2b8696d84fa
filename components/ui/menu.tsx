import clsx from "clsx";
import { ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { AppLink } from "./button";
import { Described } from "./choice";

/** A card of `MenuItem`s. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  return <div className="divide-y divide-line overflow-hidden card">{children}</div>;
}

type MenuItemProps = { icon: LucideIcon; label: string; hint?: ReactNode; danger?: boolean } & (
  { href: string } | { onClick: () => void }
);

export const MENU_ITEM =
  "flex min-h-[48px] w-full items-center gap-[12px] px-[14px] py-2 -outline-offset-4 hover:bg-paper";

export function MenuItem({ icon: Icon, label, hint, danger, ...action }: MenuItemProps): ReactNode {
  const className = clsx(MENU_ITEM, danger && "text-heart");
  const content = (
    <>
      <Icon className={clsx("size-[20px] shrink-0", !danger && "text-muted")} />
      <Described label={label} hint={hint} />
    </>
  );
  return "href" in action ? (
    <AppLink className={className} {...action}>
      {content}
      <ChevronRight className="size-[18px] shrink-0 text-muted" />
    </AppLink>
  ) : (
    <button type="button" className={className} {...action}>
      {content}
    </button>
  );
}
