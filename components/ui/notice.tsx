import clsx from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, className: "border-line bg-card" },
  warning: { Icon: TriangleAlert, className: "border-transparent bg-gold-wash" },
  error: { Icon: CircleAlert, className: "border-heart bg-heart-wash" },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  /** Buttons that answer it. */
  actions?: ReactNode;
  /** Puts it at the top of its page, where it is worth moving the rest for. */
  urgent?: boolean;
  children: ReactNode;
}

/** An error is read aloud as it appears. Under `data-compact` it keeps low, with its buttons at the side. */
export function Notice({ tone = "info", actions, urgent, children }: NoticeProps): ReactNode {
  const { Icon, className } = TONES[tone];
  return (
    <div
      role={tone === "error" ? "alert" : undefined}
      className={clsx(
        "flex gap-[10px] rounded-card border p-[12px] text-left text-sm text-ink in-data-compact:flex-1 in-data-compact:items-center in-data-compact:gap-[6px] in-data-compact:px-[8px] in-data-compact:py-[4px] in-data-compact:text-[0.8125rem]/[1.15]",
        className,
        urgent && "order-first",
      )}
    >
      <Icon className="size-[20px] shrink-0" />
      <div className="min-w-0 flex-1 flex-wrap items-center justify-end gap-[6px] in-data-compact:flex">
        <div className="min-w-0 flex-[1_1_8rem]">{children}</div>
        {actions && (
          <div className="mt-2 flex flex-wrap gap-2 in-data-compact:mt-0 in-data-compact:*:max-w-[6.5rem] in-data-compact:*:px-[8px]">
            {actions}
          </div>
        )}
      </div>
    </div>
  );
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-block shrink-0 rounded-full bg-gold-wash px-[7px] py-px font-sans text-[0.6875rem] leading-normal font-semibold text-ink">
      {children}
    </span>
  );
}
