import { range } from "../../../lists";
import { kindOf } from "../cells/cells";
import { labelRole, roleOf } from "../cells/words";
import type { Block, BlockRow, RowAt } from "../layout/blocks";
import { SAMPLE } from "../layout/columns";
import type { Candidate } from "./candidates";

const HEARTS = /\b(hearts|hjärter|svarta maja|black (maria|lady)|hjerter|hertta)\b/i;
const OTHER_GAMES =
  /\b(yah?tzee|yatzy|scrabble|alfapet|whist|rummy|rummikub|canasta|cribbage|poker|plump|skyjo|catan|carcassonne|monopoly?|minigolf|skitgubbe|backgammon|mahjong)\b/i;

/** Also a first name, so it counts only under a heading such as Game. */
const UNO = /^uno$/i;

/** The rows that name another game: a well-known one, or anything but Hearts in a column that names Hearts. */
export function otherGames({ rows }: Block, headings: readonly string[]): BlockRow[] {
  const sample = rows.slice(0, SAMPLE).filter(({ text }) => !text);
  const column = range(Math.min(sample[0]?.cells.length ?? 0, 40)).find((index) => {
    const [role, cells] = [roleOf(headings[index] ?? ""), sample.map((row) => row.cells[index] ?? "")];
    const namesHearts = cells.some((cell) => HEARTS.test(cell)) && (role === "game" || cells.every(Boolean));
    const namesOther = cells.some((cell) => OTHER_GAMES.test(cell) || (role === "game" && UNO.test(cell)));
    return (role === "game" || role === null) && (namesHearts || namesOther);
  });
  if (column === undefined) return [];
  const namesHearts = sample.some(({ cells }) => HEARTS.test(cells[column] ?? ""));
  let named = "";
  return rows.filter(({ cells, text, told }) => {
    // A blank cell repeats the one above, unless Hearts is what goes without saying.
    if (!text) named = cells[column]?.normalize("NFKC") || (namesHearts && roleOf(headings[column] ?? "") ? named : "");
    const isOther =
      OTHER_GAMES.test(named) || UNO.test(named) || (namesHearts && kindOf(named) === "word" && !labelRole(named));
    return !text && !told && isOther && !HEARTS.test(named);
  });
}

/** A result of any game comes to whole deals now and then, so the words over it and beside it are heard too. */
export function doubtOfResult({ players, entries, doubt }: Candidate, rowAt: RowAt): Candidate["doubt"] {
  const [line = 0] = entries[0]?.lines ?? [];
  const wordsOf = (row?: BlockRow): string => row?.cells.filter((cell) => !players.includes(cell)).join(" ") ?? "";
  const [title, beside] = [entries[0]?.title?.text ?? "", wordsOf(rowAt.get(line))];
  const words = `${title} ${beside}`;
  if (HEARTS.test(words) || !OTHER_GAMES.test(words)) return doubt;
  return { cause: "other-game", isKept: !doubt && !OTHER_GAMES.test(title) };
}
