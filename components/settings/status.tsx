import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Described } from "@/components/ui/choice";

interface StatusProps {
  icon: LucideIcon;
  good?: boolean;
  label: string;
  hint: string;
  /** The next step. */
  children?: ReactNode;
}

/** A row in a menu that says how something stands. */
export function Status({ icon: Icon, good, label, hint, children }: StatusProps): ReactNode {
  return (
    <div className="flex gap-[12px] px-[14px] py-2.5">
      <Icon className={clsx("mt-px size-[20px] shrink-0", good ? "text-good" : "text-gold")} />
      <div aria-live="polite" className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <Described label={label} hint={hint} />
        {children && <div>{children}</div>}
      </div>
    </div>
  );
}
