import { at } from "./lists";

export const MAX_NAME = 40;
export const MAX_NOTE = 2000;

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them: a flag or a family emoji is one. */
export function graphemes(text: string): string[] {
  // Firefox before 125 has no segmenter; code points are the nearest measure.
  if (/^[ -ÿ]*$/.test(text) || typeof Intl.Segmenter !== "function") return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Whether a text has more than `max` characters. A huge one is not counted, since that is slow. */
export function isLonger(text: string, max: number): boolean {
  return text.length > max && (text.length > max * 50 || graphemes(text).length > max);
}

export function tidyName(name: string): string {
  return name.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Equal for names that differ only in letter case or spacing. Å and A stay apart. */
export function nameKey(name: string): string {
  return tidyName(name).toUpperCase().toLowerCase();
}

export type NameError =
  { kind: "name-too-long"; seat: number; max: number } | { kind: "name-twice"; seat: number; name: string };

/** Why these names cannot share a table. Blanks are guests, and there may be several. */
export function namesError(names: readonly string[]): NameError | null {
  const keys = names.map(nameKey);
  for (const [seat, name] of names.map(tidyName).entries()) {
    if (isLonger(name, MAX_NAME)) return { kind: "name-too-long", seat, max: MAX_NAME };
    const first = keys.indexOf(nameKey(name));
    if (name !== "" && first < seat) return { kind: "name-twice", seat, name: tidyName(names[first] ?? name) };
  }
  return null;
}

/** One or two characters for each name, chosen so that no two are alike. The first to wish for some gets them. */
export function initialsOf(names: readonly string[], wishes: readonly (string | undefined)[] = []): string[] {
  const letters = names.map((name) => graphemes(name.replaceAll(" ", "")));
  // A capital can be two letters, as SS is for ß.
  const firsts = letters.map(([first = "?"]) => at(graphemes(first.toUpperCase()), 0));
  const taken = new Set(wishes);
  const numbers = names.map((_, index) => (index + 1).toString(36));
  return names.map((name, seat) => {
    const wish = wishes[seat];
    if (wish !== undefined && wishes.indexOf(wish) === seat) return wish;
    const first = firsts[seat] ?? "";
    const alike = letters.filter((_, other) => other !== seat && firsts[other] === first);
    // A guest keeps their number, since the next table may have more guests.
    if (alike.length === 0 && !/ \d+$/.test(name)) return first;
    const lastWord = graphemes(/.*[ -](.+)/.exec(name)?.[1] ?? "").slice(0, 1);
    const own = letters[seat] ?? [];
    const tells = (letter: string, index: number): boolean =>
      index > 0 && alike.every((other) => other[index] !== letter);
    // Nobody knows a name by a letter deep inside it: Christopher and Christina are told apart by their ends.
    const closest = alike.filter((other) => other[1] === own[1]);
    const ending = own
      .slice(1)
      .slice(-1)
      .filter((letter) => closest.every((other) => other.at(-1) !== letter));
    const seconds = [
      ...lastWord,
      ...own.slice(0, 3).filter(tells),
      ...ending,
      ...own.filter(tells),
      ...own.slice(1),
      ...numbers,
    ];
    // The tenth guest is better known as 10 than as G0.
    const numbered = / (\d\d)$/.exec(name)?.slice(1) ?? [];
    const initials =
      [...numbered, ...seconds.map((second) => first + second)].find((pair) => !taken.has(pair)) ?? first;
    taken.add(initials);
    return initials;
  });
}

/** Whether two names differ by no more than a slip of the pen or an ending: "Ana" and "Anna", "Bo" and "Bosse". */
export function isRespelling(before: string, after: string): boolean {
  const [a, b] = [[...nameKey(before)], [...nameKey(after)]];
  const shortest = Math.min(a.length, b.length);
  let alike = 0;
  while (alike < shortest && a[alike] === b[alike]) alike += 1;
  for (let back = 1; alike < shortest && a.at(-back) === b.at(-back); back += 1) alike += 1;
  return alike > 1 && shortest - alike <= (shortest > 5 ? 2 : 1);
}

/** Whether a letter more, less or other, or two that changed places, is all that tells two words apart. */
export function isTypoOf(one: string, other: string): boolean {
  let from = 0;
  while (from < one.length && one[from] === other[from]) from += 1;
  const [a, b] = [one.slice(from), other.slice(from)];
  return [b, b.slice(1)].includes(a.slice(1)) || a === b.slice(1) || b === a.charAt(1) + a.charAt(0) + a.slice(2);
}
