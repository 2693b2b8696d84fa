import { defineMessages } from "@/lib/i18n/language";
import type { Action } from "@/lib/protocol";

export const undoText = defineMessages({
  en: {
    /** `line` is what the sheet calls the line that the step made or changed, if there is one. */
    step: (type: Action["type"], line: string): string => {
      if (type === "correct") return `the correction of ${line || "a deal"}`;
      if (type === "remove") return `the removal of ${line || "a deal"}`;
      if (type === "start") return "the new starting total";
      if (type === "end") return "the end of the game";
      if (type === "reopen") return "reopening the game";
      if (type === "answer") return "the choice of which version counts";
      return line || "a change at the table";
    },
    undone: (step: string) => `Undone: ${step}`,
    askTitle: "Undo, though play has gone on?",
    lastStep: (step: string) => `This phone's last step: ${step}`,
    builtOn: "Another phone has added to the game since. What it added stays, and the totals are worked out again.",
    undoAnyway: "Undo it anyway",
  },
  sv: {
    step: (type, line) => {
      if (type === "correct") return `rättelsen av ${line || "en giv"}`;
      if (type === "remove") return `borttagningen av ${line || "en giv"}`;
      if (type === "start") return "den nya startsumman";
      if (type === "end") return "att partiet avslutades";
      if (type === "reopen") return "att partiet öppnades igen";
      if (type === "answer") return "valet av vilken version som gäller";
      return line || "en ändring vid bordet";
    },
    undone: (step) => `Ångrat: ${step}`,
    askTitle: "Ångra, fast spelet har gått vidare?",
    lastStep: (step) => `Senaste steget från den här telefonen: ${step}`,
    builtOn: "En annan telefon har fyllt på partiet sedan dess. Det ligger kvar, och summorna räknas om.",
    undoAnyway: "Ångra ändå",
  },
});
