import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { AppLink } from "@/components/ui/button";

interface AwardProps {
  picture: ReactNode;
  title: string;
  children: ReactNode;
}

/** A highlight or an honour, as an item of a list. */
export function Award({ picture, title, children }: AwardProps): ReactNode {
  return (
    <li className="flex items-start gap-[12px] card p-[12px]">
      <span aria-hidden className="grid size-[52px] shrink-0 place-items-center rounded-2xl bg-felt *:size-[28px]">
        {picture}
      </span>
      <div className="min-w-0 flex-1">
        <h3 className="text-xs font-semibold tracking-wide text-muted uppercase">{title}</h3>
        {children}
      </div>
    </li>
  );
}

/** Who earned an award, and how. */
export function AwardHolder({ who, href, children }: { who: string; href?: string; children: ReactNode }): ReactNode {
  const content = (
    <>
      <span className="block display text-lg leading-snug decoration-edge underline-offset-4 group-hover:underline">
        {who}
      </span>{" "}
      <span className="block text-sm text-muted">{children}</span>
    </>
  );
  if (!href) return <p>{content}</p>;
  return (
    <AppLink href={href} className="group flex min-h-[44px] items-center gap-1">
      <span className="min-w-0 flex-1">{content}</span>
      <ChevronRight className="size-[16px] shrink-0 text-muted" />
    </AppLink>
  );
}
