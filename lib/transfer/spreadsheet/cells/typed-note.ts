import { at, groupBy, range, sum } from "../../../lists";
import { findDate } from "../dates/dates";
import { medianOf } from "../games/adding-up";
import { countKinds } from "./cells";
import { type NamedLine, namedLine, sentenceIn } from "./named-scores";
import { bareName, countsUp, labelledDeal, labelRole, roleOf, SHOT } from "./words";

/** Four or more parts, as in 4/17/0/5, are no date, time or name. */
const STRUNG = /^[^\s/:-]+([/:-])[^\s/:-]+(?:\1[^\s/:-]+){2,}$/;

function wordsIn(text: string): string[] {
  return text
    .split(/[,;]?\s+/)
    .flatMap((word) => word.split(STRUNG.exec(word)?.[1] ?? " "))
    .filter(Boolean);
}

function scoresAmong(words: readonly string[]): number {
  const { number, mark } = countKinds(words.map((word) => (/^x$/i.test(word) ? "-" : word)));
  return number && number + mark;
}

/** A line of names. One of several words is held together by wider spaces or commas, or by its initial. */
function headingsIn(line: string, columns: number): string[] {
  const text = line.replace(/(^| )([^\s\p{L}\d#&-]+)(?= |$)/gu, (whole, _, mark: string) =>
    bareName(`a${mark}`) === "a" && /\p{L}.* .*\p{L}/u.test(line) && wordsIn(line).length > columns ? "" : whole,
  );
  const ways = [/\s{2,}/, /,\s*| (?:och|and|&) /i, /\s+(?!\p{L}\.?(?: |$))/u];
  const fitting = ways.map((between) => text.trim().split(between)).find(({ length }) => length === columns);
  return fitting && wordsIn(text).length > columns ? fitting : wordsIn(text);
}

/** A line without scores stays whole, unless it can head the `columns` of the next. A date beside the names is one cell. */
function textCells(line: string, columns: number): string[] {
  const date = findDate(line)?.text;
  if (!date) return scoresAmong(wordsIn(line)) > 0 ? [line] : headingsIn(line, columns);
  const [start, end] = [line.indexOf(date), line.indexOf(date) + date.length];
  const [before, after] = [line.slice(0, start), line.slice(end)].map((side) =>
    /\d/.test(side) ? [] : headingsIn(side.replace(/^[\s:,–-]+|[\s:,(–-]+$/g, ""), columns),
  );
  const heads = (names: string[] = []): names is string[] => columns > 1 && names.length >= Math.max(columns - 1, 2);
  return heads(after) ? [line.slice(0, end), ...after] : heads(before) ? [...before, line.slice(start)] : [line];
}

/** A line's words. A whole date that leads up to some is one cell. */
function cellsIn(line: string): string[] {
  const date = findDate(line)?.text ?? "";
  const leads = line.startsWith(date) && /\b\d{4}\b/.test(date) && date.includes(" ");
  return leads ? [date, ...wordsIn(line.slice(date.length))] : wordsIn(line);
}

/** "14 mars" or "Giv 2" is one cell if every row of scores begins like that. Alone, "1 Maj" may be a place and a name. */
function withLabelsJoined(rows: string[][]): string[][] {
  const startOf = (row: string[]): string => row.slice(0, 2).join(" ");
  const isLabel = (start: string): boolean =>
    labelRole(start) ? roleOf(start) === "deal" && labelledDeal(start) !== null : findDate(start) !== null;
  const isWorded = (row: string[]): boolean =>
    /^(\d+\t\p{L}+|\p{L}+\t\d+)\S?(\t[-–\d]+){3}/u.test(row.join("\t")) &&
    (labelRole(startOf(row)) ?? "deal") === "deal";
  const worded = new Set(rows.filter(isWorded));
  const starts = new Set([...worded].map(startOf));
  const repeatsDay = worded.size > 1 && [...starts].every((start) => findDate(start));
  if (!repeatsDay && (starts.size < 2 || ![...starts].every(isLabel))) return rows;
  return rows.map((row) => (worded.has(row) ? [startOf(row), ...row.slice(2)] : row));
}

type Score = NamedLine["scores"][number];

/** Those who never score apart are a side, or share a seat. Otherwise each of them has the number. */
function withSharedNumbers(lines: (NamedLine | null)[]): (NamedLine | null)[] {
  const all = lines.flatMap((line) => line?.scores ?? []);
  const together = ({ name, sharedWith = [] }: Score): string => [...sharedWith, name].join(" & ");
  const times = groupBy(all, together);
  const areSides = all.every(({ sharedWith }) => sharedWith);
  function each(own: Score, _: number, line: Score[]): Score[] {
    const { name, score, sharedWith = [] } = own;
    const names = [...sharedWith, name];
    const isHabit = areSides || times.get(together(own))?.length !== 1 || numbersIn(score) > 2;
    const isOne = isHabit && !names.some((one) => times.has(one));
    // In a line that adds up as it is, a name without a number took nothing.
    const addsUp = line.length > 1 && sum(line.map((each) => parseInt(each.score))) % 26 === 0;
    return (isOne ? [together(own)] : addsUp ? [name] : names).map((one) => ({ name: one, score }));
  }
  return lines.map((line) => line && { ...line, scores: line.scores.flatMap(each) });
}

const OTHERS = "(?:26 (?:till|to) )?(?:övriga|alla andra|resten|everyone else|the others|the rest)(?::? 26)?";
/** The whole line, since "Bo tried to shoot the moon" is a remark. */
const TOLD_MOON = new RegExp(
  String.raw`^(?:(\D*\d+)[.:)] )?([\p{L}-]+):? (?:(?:${SHOT})(?:[!,.]* ${OTHERS})?|0,? ${OTHERS})[!.]*$`,
  "iu",
);

/** "Bo shot the moon" among deals is a deal, unless that moon has a line of numbers too. */
function withToldMoons(lines: readonly string[], read: (NamedLine | null)[]): (NamedLine | null)[] {
  const sumOf = (line?: NamedLine | null): number => sum(line?.scores.map(({ score }) => parseInt(score)) ?? []);
  return read.map((own, index) => {
    const [, lead = "", shooter] = TOLD_MOON.exec(at(lines, index).slice(0, 100)) ?? [];
    if (!shooter || ![read[index - 1], read[index + 1]].map(sumOf).includes(26)) return own;
    const near = read
      .slice(Math.max(index - 6, 0), index + 7)
      .flatMap((other) => (other && other !== own ? other : []));
    // The fullest line has the names in their seats' order.
    near.sort((a, b) => b.scores.length - a.scores.length);
    const table = [...new Set(near.flatMap(({ scores }) => scores.map(({ name }) => name)))];
    const isWritten = near.some(
      (other) => sumOf(other) > 26 && !other.scores.some(({ name, score }) => name === shooter && score !== "0"),
    );
    if (isWritten || !table.includes(shooter)) return own;
    return { lead, scores: table.map((name) => ({ name, score: name === shooter ? "0" : "26" })), reversed: false };
  });
}

/** The lines that have names beside their numbers, if those are more than the `others`, or than the bare ones. */
function namedLines(lines: readonly string[], others: number | null): (NamedLine | null)[] | null {
  let table: string[] = [];
  const told = withToldMoons(lines, withSharedNumbers(lines.map(namedLine)));
  const read = lines.map((line, index) => {
    const own = told[index] ?? null;
    if (own && own.scores.length >= Math.max(table.length, 2)) table = own.scores.map(({ name }) => name);
    // Whoever tires of writing the names goes on in the same order.
    const bare = table.length > 0 && isBare(line) ? itemsIn(line) : [];
    const scores = bare.map((score, seat) => ({ name: table[seat] ?? "", score }));
    if (!own && /\p{L}{2}/u.test(line) && wordsIn(line).length >= table.length && !/\d/.test(line)) table = [];
    return own ?? (bare.length > 0 && bare.length === table.length ? { lead: "", scores, reversed: false } : null);
  });
  const all = read.filter((line) => line !== null);
  const isReversed = all.filter(({ reversed }) => reversed).length > all.length / 2;
  // A word whose numbers go 1, 2, 3 counts the deals, in whatever language.
  const firsts = groupBy(
    all.flatMap(({ scores }) => scores.slice(0, 1)),
    ({ name }) => name,
  );
  const counters = new Set(
    [...firsts].flatMap(([name, own]) =>
      countsUp(
        own.map(({ score }) => parseInt(score)),
        3,
      )
        ? name
        : [],
    ),
  );
  const together = new Set(all.flatMap(({ scores }) => (scores.length > 1 ? scores.map(({ name }) => name) : [])));
  const areRows = all.filter(({ scores }) => scores.length > 1).length >= all.length / 2;
  const named = read.map((line) => {
    const { name = "", score = "" } = line?.scores[0] ?? {};
    if (
      !line ||
      (line.scores.length === 1 &&
        (line.reversed !== isReversed ||
          counters.has(name) ||
          (areRows && !together.has(name) && !(score === "26" && together.size < 4))))
    )
      return null;
    return counters.has(name) ? { ...line, lead: `${line.lead} ${score}`.trim(), scores: line.scores.slice(1) } : line;
  });
  const scores = named.flatMap((line) => line?.scores ?? []);
  const again = scores.filter(({ name }, index) => name === scores[index - 1]?.name).length;
  const isHeaded = lines
    .slice(0, 10)
    .some(
      (line) =>
        line.includes(" ") &&
        wordsIn(line).every(roleOf) &&
        wordsIn(line).some((word) => roleOf(word) === "player") &&
        !areRows,
    );
  const bare = lines.filter((line, index) => !named[index] && isBare(line));
  return sum(scores.map(({ score }) => numbersIn(score))) > (others ?? sum(bare.map(numbersIn))) &&
    again < scores.length / 3 &&
    !isHeaded
    ? named
    : null;
}

function isBare(line: string): boolean {
  return !/\p{L}{2}/u.test(line) && !findDate(line) && /\d/.test(line);
}

function numbersIn(text: string): number {
  return text.match(/\d+/g)?.length ?? 0;
}

/** A letter that no name has. As many of it as a name's number stand for that number while the line is read. */
const STROKE = "ǂ";
const NAME_AND_NUMBER = /(?<![\p{L}\d])(\p{L}+):? (\d+)(?=([:= ]+[-–]?\d)|)/gu;

/** "Anna 1" and "Anna 2" are two people if they share a line or a table, and Anna never goes without such a number. */
function withNumbersInNames(lines: readonly string[]): readonly string[] {
  const sample = lines.slice(0, 200).map((line) => line.slice(0, 300));
  const written = sample.flatMap((line) => [...line.matchAll(NAME_AND_NUMBER)]);
  const byName = groupBy(
    written.filter(([, name = ""]) => (roleOf(name) ?? "player") === "player"),
    ([, name = ""]) => name,
  );
  const shared = [...byName].flatMap(([name, own]) => {
    const heads = own.every(({ input }) => input.includes(`${name} 1 `) && input.includes(`${name} 2`));
    const isNumbered = own.every(([, , number = "", score]) => /^[1-6]$/.test(number) && (score || heads));
    const [first, second] = ["1", "2"].map((number) => own.find((match) => match[2] === number));
    // One Anna whose lists begin with 1 and 2 is written no more often than the others.
    const isTwice = [...byName.values()].filter(({ length }) => length * 2 <= own.length).length > 1;
    return isNumbered && first && second && (first.input === second.input || isTwice || roleOf(name)) ? name : [];
  });
  const joined = (whole: string, name: string, number: string): string =>
    shared.includes(name) && number.length === 1 ? name + STROKE.repeat(Number(number)) : whole;
  return shared.length > 0 ? lines.map((line) => line.replace(NAME_AND_NUMBER, joined)) : lines;
}

/** Whether lines are a note, though a separator sets `freed` numbers free in it: "Åsa 4, 0, 26" is no row of three. */
export function isNote(lines: readonly string[], freed: number): boolean {
  const isTable =
    freed > 0 &&
    lines.some(
      (line) =>
        !/\d/.test(line) &&
        line.split(/[\t;,|]/).filter((cell) => cell.trim()).length > 2 &&
        lines.some((row) => /\d/.test(row) && row.split(/[\t;,|]/).length === line.split(/[\t;,|]/).length),
    );
  return (
    !isTable &&
    namedLines(
      withNumbersInNames(lines).filter(
        (line) =>
          !/\p{L}[:"\s]*[\t;,|]["\s]*-?\d/u.test(line) ||
          (/\p{L}[^\t;,|\p{L}]*\d[^\t;,|]*[\t;,|]/u.test(line) && freed === 0),
      ),
      freed,
    ) !== null
  );
}

/** A list or a sum as its numbers. A dash among them is no points, unless one stands between all. */
function itemsIn(list: string): string[] {
  const spaced = list.includes("+") ? list.replace(/(?<=\d) ?- ?(?=\d)/g, " -") : list;
  const items = wordsIn(
    spaced
      .replace(/ \((?=[-+]?\d+\) +\d)|(?<=^-?\d+) \((?=\d+\)$)/g, "(")
      .replace(/[,;|/+=[\]"]|[-=]?>|→|(?<!\d)\(|(?<!\d\([-+]?\d+)\)|\.$/g, " "),
  ).filter((item) => !roleOf(item) && /[-\dx]/i.test(item));
  const isParted =
    items.length > 4 && items.every((item, index) => (item === "-") === (index % 2 === items.length % 2));
  return isParted ? items.filter((item) => item !== "-") : items;
}

/** Each named line as cells: what leads up to it, and then names and scores by turns, or one name and its list. */
function namedCells(named: readonly (NamedLine | null)[]): { cells: (string[] | null)[]; areLists: boolean } {
  const all = named.flatMap((line) => line?.scores ?? []);
  // A dash that everyone has is no minus.
  const isDashed = all.every(({ score }) => score.startsWith("-"));
  const items = named.map((line) => line?.scores.map(({ score }) => itemsIn(isDashed ? score.slice(1) : score)) ?? []);
  const areLists = items.filter((own) => own.length === 1 && at(own, 0).length > 1).length > all.length / 2;
  const hasLead = !areLists || named.every((line) => line?.lead !== "");
  const cells = named.map((line, index) => {
    if (!line) return null;
    const own = at(items, index);
    // Sums that leave out their noughts no longer show which deal is which.
    const neighbours = [-1, 1].flatMap((side) =>
      range(5)
        .map((step) => index + side * (step + 1))
        .filter((other, step, near) => near.slice(0, step + 1).every((each) => named[each])),
    );
    const isRagged =
      neighbours.some((other) => items[other]?.[0]?.length !== own[0]?.length) &&
      [index, ...neighbours].some((each) => named[each]?.scores[0]?.score.includes("+"));
    const scores = line.scores.flatMap(({ name, score }, seat) => {
      const list = at(own, seat);
      if (areLists && !isRagged) return [name, ...list];
      const total = score.includes("=")
        ? list.at(-1)
        : score.includes("+")
          ? String(sum(list.map(Number)))
          : list.join(" ").replace(/^- /, "");
      return [name, /^-?\d+ \(\S+\)/.exec(score)?.[0] ?? total ?? ""];
    });
    return hasLead ? [line.lead, ...scores] : scores;
  });
  return { cells, areLists };
}

/** A line without names is scores only if it has about as many numbers as most lines have. */
function cellsOfLines(lines: readonly string[]): string[][] {
  const named = namedLines(lines, null);
  const { cells: told = [], areLists = true } = named ? namedCells(named) : {};
  if (!areLists) return lines.map((line, index) => told[index] ?? [line]);
  const rows = lines.map((line, index) => told[index] ?? (sentenceIn(line) ? [line] : cellsIn(line)));
  const counts = rows.map(scoresAmong);
  const usual = medianOf(counts.filter(Boolean));
  const isScores = rows.map((cells, index) => {
    const [line = "", count = 0] = [lines[index], counts[index]];
    const dates = countKinds(cells).date;
    if (told[index] || sentenceIn(line) || (dates > 1 && dates >= cells.length - 1)) return true;
    if (findDate(line) && !/( -?\d{1,3}){2}$/.test(` ${cells.join(" ")}`))
      return dates > 0 && count > 0 && count >= usual;
    return (
      count > 0 &&
      (count > usual / 2 || count === cells.length || labelRole(cells[0] ?? "") === "total") &&
      findDate(line)?.text !== line
    );
  });
  const cells = rows.map((own, index) => {
    const next = lines.slice(index + 1, index + 4).findIndex((line) => /[\p{L}\d]/u.test(line)) + index + 1;
    return isScores[index] ? own : textCells(lines[index] ?? "", isScores[next] ? (counts[next] ?? 0) : 0);
  });
  const areNames = told.some((own) => own && !findDate(own.slice(0, 2).join(" ")) && !/\d/.test(own[0] ?? ""));
  return areNames ? cells : withLabelsJoined(cells);
}

/** The cells of a typed note. */
export function noteCells(written: readonly string[]): string[][] {
  const lines = written.map((line) => line.trim());
  const joined = withNumbersInNames(lines);
  const strokes = new RegExp(`${STROKE}+`, "g");
  const numbered = (cell: string): string => cell.replace(strokes, ({ length }) => ` ${length}`);
  return joined === lines ? cellsOfLines(lines) : cellsOfLines(joined).map((cells) => cells.map(numbered));
}
