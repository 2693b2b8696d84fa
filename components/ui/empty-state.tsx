import type { ReactNode } from "react";
import { SuitIcon } from "./suit-icon";

/** Says why there is nothing to show. Its children are the ways on. */
export function EmptyState({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-sm flex-col items-center gap-2 py-8 text-center">
      <div className="mb-2 flex" aria-hidden>
        <span className="grid h-[76px] w-[56px] translate-x-1.5 -rotate-9 place-items-center card rounded-lg shadow-sm">
          <SuitIcon suit="H" className="size-[26px] text-heart" />
        </span>
        <span className="grid h-[76px] w-[56px] -translate-x-1.5 rotate-9 place-items-center card rounded-lg shadow-sm">
          <SuitIcon suit="S" className="size-[26px]" />
        </span>
      </div>
      <h2 className="max-w-full display text-2xl leading-tight">{title}</h2>
      <p className="max-w-full text-muted">{text}</p>
      <div className="mt-3 flex w-full flex-col gap-2">{children}</div>
    </div>
  );
}
