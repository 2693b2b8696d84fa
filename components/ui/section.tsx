import type { ReactNode } from "react";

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
