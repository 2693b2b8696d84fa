import { count, dayName } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { GameEdit } from "@/lib/transfer/game-edits";

/** What a link or a backup changes in a game. */
export const editWords = defineMessages({
  en(edit: GameEdit): string {
    switch (edit.kind) {
      case "new-deals":
        return count(edit.rows, "new deal", "new deals");
      case "new-adjustments":
        return count(edit.rows, "new penalty or adjustment", "new penalties or adjustments");
      case "corrected":
        return `${count(edit.rows, "row gets", "rows get")} other points`;
      case "removed":
        return `${count(edit.rows, "row is", "rows are")} taken out of the sheet`;
      case "table":
        return "The players, seats or dealer change";
      case "rules":
        return "The rules change";
      case "status":
        return {
          playing: "The game is reopened",
          finished: "The game ends",
          abandoned: "The game stops without a winner",
          continued: "The game goes on at a new table",
        }[edit.status];
      case "date":
        if (edit.date === null) return "The date is taken away";
        return `The date becomes ${[dayName("en", edit.date), edit.time].filter(Boolean).join(", ")}`;
      case "renamed":
        return edit.from === edit.to
          ? `${edit.to} counts as another player`
          : `${edit.from || "A guest"} becomes ${edit.to || "a guest"}`;
    }
  },
  sv(edit) {
    switch (edit.kind) {
      case "new-deals":
        return count(edit.rows, "ny giv", "nya givar");
      case "new-adjustments":
        return count(edit.rows, "nytt straff eller justering", "nya straff eller justeringar");
      case "corrected":
        return `${count(edit.rows, "rad", "rader")} får andra poäng`;
      case "removed":
        return `${count(edit.rows, "rad", "rader")} tas bort ur protokollet`;
      case "table":
        return "Spelare, platser eller givare ändras";
      case "rules":
        return "Reglerna ändras";
      case "status":
        return {
          playing: "Partiet öppnas igen",
          finished: "Partiet tar slut",
          abandoned: "Partiet avslutas utan vinnare",
          continued: "Partiet fortsätter vid ett nytt bord",
        }[edit.status];
      case "date":
        if (edit.date === null) return "Datumet tas bort";
        return `Datumet blir ${[dayName("sv", edit.date).toLowerCase(), edit.time].filter(Boolean).join(", ")}`;
      case "renamed":
        return edit.from === edit.to
          ? `${edit.to} räknas som en annan spelare`
          : `${edit.from || "En gäst"} blir ${edit.to || "en gäst"}`;
    }
  },
});
