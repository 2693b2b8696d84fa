import { range } from "../../../lists";
import { kindOf } from "../cells/cells";
import { remembering } from "../cells/words";
import { captionDate } from "../dates/dates";
import type { RowAt } from "../layout/blocks";
import type { Entry } from "../layout/score-rows";
import type { GridRow } from "../types";

/** A clause beside the scores. It is about those whom it names, or else about the one whose score it follows. */
export interface Remark {
  text: string;
  about: string[];
}

const patternOf = remembering((key): RegExp => {
  const [after = "", ...names] = key.split("\n");
  const escaped = names.filter(Boolean).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const any = escaped.sort((a, b) => b.length - a.length).join("|") || "(?!)";
  return new RegExp(String.raw`(?<!\p{L}-?)(${any})(?:['’]?s)?(?!-?\p{L})${after}`, "giu");
});

/** Finds these names as whole words, also as "Bos" and "Bo's". */
export function namesPattern(names: readonly string[], after = ""): RegExp {
  return patternOf([after, ...names].join("\n"));
}

export function namedIn(text: string, names: readonly string[]): string[] {
  const found = [...text.matchAll(namesPattern(names))].map(([, name = ""]) => name.toLowerCase());
  return names.filter((name) => found.includes(name.toLowerCase()));
}

export function remarksIn(line: string, names: readonly string[]): Remark[] {
  // Text and the name before it come by turns.
  const parts = line.slice(0, 500).split(namesPattern(names, String.raw`[^\p{L}\d]{0,4}\d+`));
  return parts.flatMap((part, index) =>
    (index % 2 === 0 ? part.split(/[,;.!] /) : []).flatMap((clause, place): Remark | [] => {
      const text = clause.replace(/^[^\p{L}(]+|[^\p{L}\d)]+$/gu, "");
      if (!/\p{L}{2}/u.test(text)) return [];
      const named = namedIn(text, names);
      // In "Saga 5 (for Bo)", Bo is only the other party.
      const isOwn = place === 0 && named.every((name) => text.endsWith(` ${name})`));
      const about = [...named, ...(isOwn ? namedIn(parts[index - 1] ?? "", names) : [])];
      return { text, about };
    }),
  );
}

function textOf({ typed, cells }: GridRow): string {
  return typed ?? cells.join(" ");
}

const FOOTNOTE = /^\*+\)? ?(?=\p{Ll})/u;

/** A line with each star after a score replaced by the footnote under the scores. */
function withFootnote(text: string, line: number, rowAt: RowAt): string {
  if (!/\d ?\*/.test(text)) return text;
  const below = range(200).flatMap((step) => rowAt.get(line + step + 1) ?? []);
  const note = below.map(textOf).find((each) => each.startsWith("*"));
  return note ? text.replace(/(?<=\d) ?\*+/g, () => ` (${note.replace(/^[*)\s]+/, "")})`) : text;
}

/** The remarks in an entry's cells, on its lines, right under them and beside its date. `cells` go by `names`. */
export function remarksOn(entry: Entry, cells: readonly string[], names: readonly string[], rowAt: RowAt): Remark[] {
  const own = cells.flatMap((cell, seat) =>
    /[\p{L}*]/u.test(cell) ? `${names[seat]} ${cell.replace(/^\D/, "0 $&")}` : [],
  );
  // Where the players are rows, a line holds other entries too.
  const rows = entry.column ? [] : entry.lines.flatMap((line) => rowAt.get(line) ?? []);
  const beside = rows.flatMap((row) =>
    entry.order ? textOf(row) : row.cells.filter((cell) => kindOf(cell) === "word" && !cells.includes(cell)),
  );
  const last = entry.lines.at(-1) ?? 0;
  const next = rows.length > 0 ? rowAt.get(last + 1) : undefined;
  const under = next?.text && !captionDate(textOf(next)) && !FOOTNOTE.test(textOf(next)) ? [textOf(next)] : [];
  const over = entry.title && captionDate(entry.title.text) ? [entry.title.text] : [];
  return [...own, ...beside, ...under, ...over].flatMap((line) => remarksIn(withFootnote(line, last, rowAt), names));
}
