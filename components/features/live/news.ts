import { lineText } from "@/components/scores/sheet/line-text";
import { isDeal } from "@/lib/hearts";
import type { Language } from "@/lib/i18n/language";
import { type GameState, type Line, type OpenGame, phoneNameOf, type Step } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { liveText } from "./messages";

export interface Sheet {
  state: GameState;
  seats: readonly Seat[];
}

export interface News {
  text: string;
  /** A deal that was saved in the usual way needs no attention. */
  usual: boolean;
}

/** Who did what between two states of a game, on another phone. An undo or a correction goes before a new deal. */
export function newsBetween(language: Language, before: Sheet, now: Sheet & OpenGame, phone: string): News | null {
  const text = liveText[language];
  const known = new Set(before.state.steps.map(({ id }) => id));
  const fresh = now.state.steps.filter(({ id, by, type }) => !known.has(id) && by !== phone && type !== "setup");
  const isUsual = (step: Step): boolean => step.type === "record" && isDeal(step.row);
  const step = fresh.findLast((each) => !isUsual(each)) ?? fresh.at(-1);
  if (!step) return null;

  function lineName(id: string, orElse?: Line): string {
    for (const { state, seats } of [now, before]) {
      const line = state.lines.find((each) => each.id === id || each.writtenBy.some((writer) => writer.id === id));
      if (line) return lineText(language, line, seats);
    }
    return orElse ? lineText(language, orElse, now.seats) : text.steps.other;
  }

  function subject(of: Step): string {
    if (of.type === "correct") return text.correction(lineName(of.target));
    if (of.type === "remove") return text.removal(lineName(of.target));
    return of.type === "end" || of.type === "reopen" || of.type === "answer" ? text.steps[of.type] : lineName(of.id);
  }

  function told(who: string, done: Step): string {
    switch (done.type) {
      case "record": {
        // A deal that was saved differently, and does not count for now, has no line of its own.
        const rival = now.state.lines.findLast(({ dispute }) =>
          dispute?.versions.some(({ by }) => by.includes(done.by)),
        );
        return text.news.saved(who, lineName(done.id, rival));
      }
      case "insert":
        return text.news.inserted(who, lineName(done.id));
      case "correct":
        return text.news.corrected(who, lineName(done.target));
      case "remove":
        return text.news.removed(who, lineName(done.target));
      case "undo": {
        let [first, undone]: [Step | undefined, boolean] = [done, false];
        for (; first?.type === "undo"; undone = !undone) {
          const target: string = first.target;
          first = now.state.steps.find(({ id }) => id === target);
        }
        return text.news[undone ? "undid" : "redid"](who, first ? subject(first) : text.steps.other);
      }
      default:
        return text.news.changed(who, subject(done));
    }
  }

  return { text: told(phoneNameOf(now.game, step.by) ?? text.anotherPhone, step), usual: isUsual(step) };
}
