import { at, groupBy } from "../lists";
import { nameKey, tidyName } from "../names";

/** What a list puts before a name: a number, a bullet or a box to tick. */
const MARKER = /^(?:\d+\s*[.):-]?\s+|\d+[.)]|[-–—•*·☐☑✓✔]\s*|\[.?\]\s*)+/u;

const cellsOf = (line: string, between: RegExp): string[] =>
  line
    .split(between)
    .map((cell) =>
      tidyName(cell.replace(/<?\S+@\S+/g, ""))
        .replace(MARKER, "")
        .replace(/^"(.*)"$/, "$1"),
    )
    // A member's number or a telephone number is nobody.
    .filter((cell) => /[^\d\s+().,-]/.test(cell));

const linesOf = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim() !== "");

/** Whether each line has two parts, which may be two people or one person's two names. */
export function hasTwoColumns(text: string): boolean {
  const lines = linesOf(text);
  return lines.length > 1 && lines.every((line) => cellsOf(line, /[,;\t]/).length === 2);
}

/** The names in a list as people type or paste one, each once. `twice` are those that it repeats. */
export function readNames(text: string, onePerLine = false): { names: string[]; twice: string[] } {
  const all = linesOf(text).flatMap((line) =>
    onePerLine ? cellsOf(line, /[,;\t]/).join(" ") : cellsOf(line, /[,;\t]|\s(?:and|och|&)\s/),
  );
  const alike = [...groupBy(all, nameKey).values()];
  return {
    names: alike.map((same) => at(same, 0)),
    twice: alike.filter(({ length }) => length > 1).map((same) => at(same, 0)),
  };
}
