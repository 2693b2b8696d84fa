import type { ReactNode } from "react";
import type { Pass } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { useText } from "@/lib/i18n/use-text";

const ARROWS: Record<Pass, string> = {
  left: "M14 8H2m4-4L2 8l4 4",
  right: "M2 8h12m-4-4 4 4-4 4",
  across: "M8 1v14M5 4l3-3 3 3M5 12l3 3 3-3",
  "second-left": "M15 8H6m4-4L6 8l4 4M5 4 1 8l4 4",
  "second-right": "M1 8h9M6 4l4 4-4 4m5-8 4 4-4 4",
  hold: "M8 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
};

export function PassArrow({ pass }: { pass: Pass }): ReactNode {
  const text = useText(cardText);
  return (
    <svg
      viewBox="0 0 16 16"
      role="img"
      aria-label={text.pass[pass]}
      className="size-[12px] shrink-0 fill-none stroke-current stroke-[1.6]"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={ARROWS[pass]} />
    </svg>
  );
}
