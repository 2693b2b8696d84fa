import { defineMessages } from "./language";

export const showMoreText = defineMessages({
  en: { showMore: (left: number) => `Show more (${left} left)` },
  sv: { showMore: (left) => `Visa fler (${left} kvar)` },
});
