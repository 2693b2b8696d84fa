import { findDate } from "../dates/dates";
import { roleOf, tellsOfSeat } from "./words";

/** A typed line as names with their scores, and what leads up to them: a date, a deal's number or a title. */
export interface NamedLine {
  lead: string;
  /** A name that is alone on its line has all that follows it, which may be a list or a sum. */
  scores: { name: string; score: string; sharedWith?: string[] }[];
  /** Whether the numbers stand before their names. */
  reversed: boolean;
}

/** A dash that touches a name or a number only parts them. */
const NUMBER = /((?:(?<![\p{L}\d)-])-|(?<=\p{L}-)-)?\d+(?:\.\d(?![\d.]))?(?:[pq](?![\p{L}\d]))?(?: ?\([-+]?\d+\))?)/iu;
const FILLER =
  /^(och|and|und|og|et|fick|tog|hade|har|med|på|till|för|got|took|had|has|scored|with|to|for|punkte|poeng|x|\p{L}{3,}da[gy])$/iu;
/** With a capital, some of these are names. */
const PROSE =
  /^(får|tar|efter|sedan|sen|sist|slog|förlorade|sjuk|borta|etta|tvåa|trea|fyra|femma|gets|takes|scores|on|in|after|then|finally|last|beat|lost|sick|away)$/u;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}-]*`;
/** Names that end a text and have one number between them: "Åsa, Bo och Cia". */
const SHARING = new RegExp(String.raw`(?:${NAME}, )*${NAME},? (?:och|and|&) ${NAME}(?=(?: \p{Ll}+)?\P{L}*$)`, "u");
/** Without "and", only the 26 of a moon is shared. */
const MOON_LIST = new RegExp(String.raw`^((?:${NAME}, )+${NAME}), (${NAME}:? 26)$`, "u");
const BETWEEN_NAMES = /[^\p{L}\p{M} '’.-]|(?<!\p{L})[-.]|-(?!\p{L})|(?<=\p{L}{2})\.|\.{2}/u;
const MONTH_OR_NAME = /(?<!\p{L})(ma[jy]|jan|jun[ei]|juli|april|august)(?!\p{L})/iu;
const TIME = /^[\s,T]*(?:kl\.? ?|at )?\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]m\b)?/i;

/** The runs of words that can be names: no heading's word, and no remark in brackets. */
export function namesIn(text: string): string[] {
  return text
    .replace(/\([^()]*\)|^ p(?=\P{L}+\p{L})/gu, ",")
    .replace(/\p{L}[\p{L}\p{M}]*/gu, (word) => (FILLER.test(word) || PROSE.test(word) || roleOf(word) ? "," : word))
    .split(BETWEEN_NAMES)
    .map((name) => name.trim())
    .filter((name) => /\p{L}/u.test(name));
}

/** A line's date with what precedes it, and the rest. Maj and Jan are people, unless the line shows them to be months. */
function partAtDate(line: string): [lead: string, rest: string] {
  const date = (findDate(/^.*?\d{4}(?![-/.]\d)/.exec(line)?.[0] ?? "") ?? findDate(line))?.text ?? "";
  const start = date ? line.indexOf(date) : -1;
  if (start < 0) return ["", line.replace(TIME, "")];
  const before = line.slice(0, start);
  const end = start + date.length + (TIME.exec(line.slice(start + date.length))?.[0].length ?? 0);
  const after = line.slice(end);
  const isWhole = /\d{4}|^\D+$/.test(date);
  const isLast = !/\d/.test(after);
  if (isWhole && isLast && /\d/.test(before)) return [line.slice(start), before.replace(/[\s(,-]+$/, "")];
  const isFirst = !/\d/.test(before) && (isLast || /\p{L}.*\d/u.test(after));
  const opens =
    /^:|^ - (?!.* - )(?:\D+\d+){3}/.test(after) ||
    (/^\d.*\D$/.test(date) &&
      /^\P{N}*\p{L}/u.test(after) &&
      !isLast &&
      namesIn(after.replace(/.*\d/, "")).length === 0);
  const isDay = !MONTH_OR_NAME.test(date) || (opens && namesIn(before).length === 0);
  return isWhole || (isFirst && isDay) ? [line.slice(0, end), after] : ["", line];
}

const PLACE =
  /(?<![\p{L}\d])(?:\d(?:st|nd|rd|th|:?[ae])|(?:Etta|Tvåa|Trea|Fyra|Femma)(?=:? \p{Lu}))[:.]?(?: place| plats)?:? (?=(\p{L}+))/gu;
/** "after 7 hands", with the words since the last score. */
const AMOUNT =
  /(?<=\d)\D*?(?:(?<= )\d+ (?:givar|deals|hands|rounds)|(?:spelade till|played to|betalar|pays) \d+(?: kr)?|alla? 13 (?:stick|tricks))(?!\p{L}|\W*\d)\)?/giu;
/** Small letters from a score to the end of the clause, as in "Bo 6 gick kl 21". */
const AFTER_SCORE =
  /(?<=\d)(?:[ ,-]+\p{Ll}{2}[\p{Ll} -]{0,40}(?:\d[\d:.]*(?: \p{Ll}+)?)?(?=[,;]|\.?$)| ?\(\p{L}[^()]{0,60}\))/gu;
const HOST = new RegExp(String.raw`(?<!\p{L})[Hh]os ${NAME}(?= \p{L})`, "u");
const STAND_IN = new RegExp(String.raw`(${NAME}) (?:för|for|i ?stället för|instead of) ${NAME}(?=[ :]+\d)`, "gu");
const NOUGHT = /(?<=\p{L}:? )(?:noll|nil|zero|nought)(?!\p{L})/gu;
const QUEEN = /(?<=\d) Q(?= \p{L})/gu;
/** Running totals with a word before them, in brackets or as the second half of the line. */
const TOTAL = /(?<=\d ?\()(\p{L}+):? (?=\d+\))|(?<=\d)[ ,.;|/-]+(\p{L}+): (?:\p{L}+ \d+[ ,;.]*){3,}$/gu;

/** A line without what is neither a name nor its score. */
function withoutAsides(line: string): string {
  // Among results, "Win for Bo" is Bo's.
  const numbers = line.match(/\d+/g) ?? [];
  const isDeal = numbers.length > 1 && numbers.every((number) => Number(number) <= 26);
  return line
    .replace(MOON_LIST, "$1 & $2")
    .replace(PLACE, (place, next: string) => (roleOf(next) ? place : ""))
    .replace(AFTER_SCORE, (remark) => (tellsOfSeat(remark) ? "" : remark))
    .replace(AMOUNT, "")
    .replace(HOST, "$&:")
    .replace(STAND_IN, (both, first: string) => (isDeal && namesIn(first).length > 0 ? first : both))
    .replace(NOUGHT, "0")
    .replace(QUEEN, "")
    .replace(TOTAL, (aside, one?: string, other?: string) => (roleOf(one ?? other ?? "") === "total" ? "" : aside));
}

function sharing(text = ""): { sharedWith?: string[] } {
  const names = namesIn(SHARING.exec(text)?.[0] ?? "");
  return names.length > 1 ? { sharedWith: names.slice(0, -1) } : {};
}

/** Every number in a line with the name beside it, whatever sign stands between them. Null if the line is no such thing. */
export function namedLine(written: string): NamedLine | null {
  if (written.length > 2000 || !/\p{L}/u.test(written) || !/\d/.test(written)) return null;
  const [date, rest] = partAtDate(
    written
      .normalize("NFC")
      .replace(/[‐-―−]/g, "-")
      .replace(/[^\S\t]/g, " "),
  );
  const parts = withoutAsides(rest).split(NUMBER);
  const texts = parts.filter((_, index) => index % 2 === 0);
  const numbers = parts.filter((_, index) => index % 2 === 1);
  const names = texts.map(namesIn);
  const leadOf = (text: string): string =>
    `${date} ${text}`.replace(/\p{Extended_Pictographic}\ufe0f?/gu, "").replace(/^[\s"*•[-]+|[\s"*:;,|-]+$/g, "");
  const upTo = (index: number): string => parts.slice(0, index * 2).join("");

  // "Runde 1: Åsa 4" and "Påsk 2024 Åsa 54" begin with a label.
  const isLabel = (index: number): boolean =>
    /\d{4}/.test(numbers[index] ?? "") ||
    (index === 0 && numbers.length > 2 && /^:/.test(texts[1] ?? "") && !/^:/.test(texts[2] ?? ""));
  const first = numbers.findIndex((_, index) => names[index]?.length && !isLabel(index));
  // The numbers stand first if each, from some point to the end, has a name after it, and the first has none before.
  const unnamed = numbers.findLastIndex(
    (_, index) =>
      !names[index + 1]?.length ||
      isLabel(index) ||
      (index === 0 && /\p{L}/u.test(texts[0] ?? "") && !/:\s*$/.test(texts[0] ?? "")),
  );
  const isReversed =
    unnamed < numbers.length - 1 &&
    (first < 0 ||
      first > unnamed + 1 ||
      (/:\s*$/.test(texts[unnamed + 1] ?? "") && numbers.length > 2 && !/:\s*$/.test(texts[unnamed + 2] ?? "")));
  if (isReversed && !/^[.)]/.test(texts[unnamed + 2] ?? "")) {
    const scores = numbers.map((score, index) => ({ name: names[index + 1]?.[0] ?? "", score })).slice(unnamed + 1);
    return { lead: leadOf(upTo(unnamed + 1) + texts[unnamed + 1]), scores, reversed: true };
  }
  if (first < 0) return null;

  const [opening = "", name = ""] = [texts[first], names[first]?.at(-1)];
  const firstName = sharing(opening).sharedWith?.[0] ?? name;
  const lead = leadOf(upTo(first) + opening.slice(0, opening.lastIndexOf(firstName)));
  if (names.slice(first + 1, -1).every(({ length }) => length === 0)) {
    const sign = opening.slice(opening.lastIndexOf(name) + name.length);
    const score = sign.replace(/^[-.]+|\(.*\)|[^-\sx]|\Bx|x\B|-+>/g, "") + parts.slice(first * 2 + 1).join("");
    // "Paus 10 min" is a remark, while a whole list may have one after it.
    const isRemarked = Boolean(names.at(-1)?.length);
    const own = (isRemarked ? score.slice(0, -(texts.at(-1)?.length ?? 0)) : score).trim();
    return isRemarked && numbers.length - first < 4
      ? null
      : { lead, scores: [{ name, score: own, ...sharing(opening) }], reversed: false };
  }
  const scores: NamedLine["scores"] = [];
  for (const [index, score] of [...numbers.entries()].slice(first)) {
    const [own, last, sign = ""] = [names[index]?.at(-1), scores.at(-1), texts[index]?.trim()];
    if (own) scores.push({ name: own, score, ...sharing(texts[index]) });
    else if (last && sign === "+") last.score += `+${score}`;
    // What may be passed over is a total, a count under a heading's word, or the next player's place.
    else if (!/^[=/]$|\p{L}/u.test(sign) && !/^[.)]/.test(texts[index + 1] ?? "")) return null;
  }
  return scores.some(({ name }, index) => name === scores[index - 1]?.name) ? null : { lead, scores, reversed: false };
}

/** The scores of a whole table told in a sentence, such as "14 mars: Ines 54, Otto 107 och Petra 32". */
export function sentenceIn(line: string): NamedLine["scores"] | null {
  const scores = line.length > 300 ? [] : (namedLine(line)?.scores ?? []);
  return scores.length > 2 ? scores : null;
}
