import { type ReactNode, useState } from "react";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { Button } from "./button";

export const showMoreText = defineMessages({
  en: { showMore: (left: number) => `Show more (${left} left)` },
  sv: { showMore: (left) => `Visa fler (${left} kvar)` },
});

const FEWEST_MORE = 20;

/** The first few of a list that can be very long, and the button that brings more. */
export function useFirstFew<T>(items: readonly T[], step: number): { shown: T[]; more: ReactNode } {
  const text = useText(showMoreText);
  const [limit, setLimit] = useState(step);
  return {
    shown: items.slice(0, limit),
    more: items.length > limit && (
      <Button look="quiet" onClick={() => setLimit(limit + Math.max(step, FEWEST_MORE))}>
        {text.showMore(items.length - limit)}
      </Button>
    ),
  };
}
