import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { noteLink } from "@/lib/platform/back-trail";

const LOOKS = {
  primary: "border-transparent bg-primary text-white",
  plain: "border-line bg-card hover:border-edge",
  quiet: "border-transparent text-muted hover:text-ink",
  danger: "border-line bg-card text-heart hover:border-heart",
};
const SIZES = {
  usual: "min-h-[44px] px-[14px] py-1.5 text-[0.9375rem]",
  large: "min-h-[52px] px-[16px] py-2 text-[1.0625rem]",
};

interface Style {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
}

export function buttonClass({ look = "plain", size = "usual", className }: Style): string {
  return clsx(
    "inline-flex max-w-full min-w-[44px] items-center justify-center gap-2 rounded-card border text-center leading-tight font-semibold select-none active:brightness-95 disabled:opacity-45",
    LOOKS[look],
    SIZES[size],
    className,
  );
}

export function Button({
  look,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: Style & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className={buttonClass({ look, size, className })} {...rest}>
      {Icon && <Icon className="size-[20px] shrink-0" />}
      {children}
    </button>
  );
}

interface AppLinkProps extends ComponentProps<"a"> {
  /** A route, without the base path. */
  href: string;
}

/** Next's link, noted for the back button. It does not prefetch: the worker has every page, and HEAD fails offline. */
export function AppLink({ onClick, ...rest }: AppLinkProps): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    const elsewhere = rest.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (elsewhere) return;
    noteLink(event.currentTarget.href);
    onClick?.(event);
  }
  return <Link prefetch={false} onClick={follow} {...rest} />;
}

export function LinkButton({ look, size, icon: Icon, className, children, ...rest }: Style & AppLinkProps): ReactNode {
  return (
    <AppLink className={buttonClass({ look, size, className })} {...rest}>
      {Icon && <Icon className="size-[20px] shrink-0" />}
      {children}
    </AppLink>
  );
}

export const ICON_BUTTON =
  "grid size-[44px] shrink-0 place-items-center rounded-full text-muted hover:text-ink disabled:opacity-35";

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" aria-label={label} title={label} className={clsx(ICON_BUTTON, className)} {...rest}>
      <Icon className="size-[22px]" />
    </button>
  );
}
