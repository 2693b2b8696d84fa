import { getOrInsert } from "../../../lists";

/** What Swedish and English spreadsheets call things, without accents. Of two roles in one heading, the earlier wins. */
const WORDS = {
  pass:
    "pass passes passing passed direction dir skicka skickas skickar skick riktning passning byte byt " +
    "left right across hold vanster hoger mittemot",
  other:
    "check checksum kontroll kontrollsumma koll winner won wins vinnare vann vinster segrare loser forlorare leader " +
    "ledare shooter place position rank plats placering ort location average avg mean snitt medel medelvarde " +
    "genomsnitt diff difference skillnad kvar remaining antal count seat seats platser tricks stick minutes minuter " +
    "mins duration length langd speltid highest lowest hogst lagst week vecka rating " +
    "winning vinnarpoang margin marginal target limit stake insats pott",
  card: "queen queens dam damen damer moon moons mane manen manar heart hearts hjarter spades spader qs",
  note: "note notes comment comments remark remarks kommentar kommentarer anteckning anteckningar notering not anm ovrigt",
  dealer: "dealer dealt givare gav delar delare",
  total:
    "total totals totalt tot sum summa summor σ running cumulative cum lopande ackumulerat ackumulerad ack " +
    "stallning standing standings final slut resultat result results subtotal delsumma sammanlagt totalsumma " +
    "totalpoang slutsumma slutpoang slutresultat slutstallning poangsumma summe gesamt totaal",
  points: "points point pts score scores poang straffpoang minuspoang prickar",
  adjust: "adjustment adjust adj penalty revoke renege correction justering straff korrigering avdrag tillagg bonus",
  carry: "carried carry brought start overfort overforda ingaende transport",
  date: "date datum day dag played spelat speldatum evening kvall timestamp",
  year: "year ar artal season sasong",
  month: "month manad",
  time: "time tid klockan kl klockslag",
  player: "player players spelare name names namn who vem deltagare spelarnamn member medlem",
  deal: "deal deals hand hands round rounds rnd giv givar given givnr givnummer runda rond omgang omg runde ronde ronda manche kierros",
  table: "table bord bordsnr bordsnummer pool group grupp",
  game: "game games match parti partier partinr spel session spiel partie",
};

export type Role = keyof typeof WORDS;

const ROLES = Object.keys(WORDS) as Role[];
const ROLE_OF = new Map(ROLES.flatMap((role) => WORDS[role].split(" ").map((word): [string, Role] => [word, role])));
const COUNTERS = ["no", "nr", "num", "number", "nummer", "id", "#", "index"];
const FILLERS = new Set([
  ...COUNTERS,
  ..."of per this the after over forward to by new next efter denna till av ny nytt nasta".split(" "),
]);
const NUMBERED = /^\D{0,12}(\d{1,4})(?:[.,]0+)?(?:\D*| ?\((?=.*\p{L}).*\)|(?<=\p{L} \d+)\/\d+)$/u;

/** A long file says the same few things over and over. */
export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size > 5000) known.clear();
    return getOrInsert(known, text, () => work(text));
  };
}

const wordsOf = remembering((cell): readonly string[] => {
  const plain = cell
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/^s:a/, "summa");
  return plain.match(/\p{L}+|#/gu) ?? [];
});

/** The role of a cell that holds nothing but headings' words. "Player 1" is a name, and so is anything unknown. */
export const roleOf = remembering((cell): Role | null => {
  const words = wordsOf(cell);
  if (!words.every((word) => ROLE_OF.has(word) || FILLERS.has(word))) return null;
  const role = ROLES.find((candidate) => words.some((word) => ROLE_OF.get(word) === candidate));
  if (role === "player" && /\d/.test(cell)) return null;
  // Per and Dag are names too.
  if (words.join() === "dag") return null;
  if (words[0] === "per" && (role === "points" || role === "total")) return null;
  return role ?? (words.some((word) => COUNTERS.includes(word)) ? "deal" : null);
});

/** The role of a row's label, which may go on in other words: "Penalty, Bo revoked". */
export function labelRole(cell: string): Role | null {
  if (cell === "=") return "total";
  if (!/\p{L}/u.test(cell) || /^dag$/i.test(cell)) return null;
  const first = ROLE_OF.get(wordsOf(cell)[0] ?? "") ?? null;
  return first === "adjust" || first === "carry" ? first : (roleOf(cell) ?? first);
}

export function mentions(text: string, ...roles: Role[]): boolean {
  return wordsOf(text).some((word) => roles.some((role) => ROLE_OF.get(word) === role));
}

/** A heading such as "Åsa total" or "Poäng (Åsa)", as the name and what the column holds. */
export function nameAndRole(heading: string): { name: string; holds: Role | null } {
  const parts = heading.split(/[ _]+/);
  const holds = (["other", "card", "total", "points"] as const).find((role) =>
    parts.some((part) => roleOf(part) === role),
  );
  const rest = parts.filter((part) => !mentions(part, "other", "card", "total", "points")).join(" ");
  return holds && rest ? { name: rest.replace(/^[(:\s-]+|[):,\s-]+$/g, ""), holds } : { name: heading, holds: null };
}

/** The number in 3, "3.", "Deal 3", "R3", "3 (left)" or "Round 3/9". */
export const dealNumber = remembering((cell): number | null => {
  const [, digits] = NUMBERED.exec(cell.normalize("NFKC")) ?? [];
  return digits === undefined ? null : Number(digits);
});

/** The number of the deal that a label names. A remark may follow, as in "2 (moon)"; "Average of 9" names none. */
export const labelledDeal = remembering((label): number | null => {
  const number = dealNumber(label);
  if (number === null) return null;
  const lead = labelRole(label.replace(/\d.*/, ""));
  // "9 (final)" is the last deal, and "9 (total)" the totals after it.
  const role = labelRole(label.replace(/\b(final|slut)\b/i, ""));
  const isOtherRow = role === "total" || role === "adjust" || role === "carry" || role === "game" || role === "table";
  return !isOtherRow && (lead === null || lead === "deal" || lead === "pass") ? number : null;
});

function anyOf(...phrases: string[]): RegExp {
  return new RegExp(String.raw`(?<!\p{L})(?:${phrases.join("|")})(?!\p{L})`, "iu");
}

/** A bare verb is not enough: people also go for the moon, come second and pass left. */
export const PART_OF_GAME = anyOf(
  String.raw`(?:gick|går|åkte|drog|stack|slutade|bröt|lämnade|went)(?= *(?:[^\p{L}\d ]|$)| (?:efter|innan|före|i|vid|kl|after|before|at) )`,
  "(?:gick|går|åkte|drog|stack|slutade|fick gå|fick åka) (?:hem|tidig(?:t|are)|iväg|och la(?:de)? sig)|(?:måste|tvungen att) (?:gå|åka)",
  "lämnade (?:bordet|spelet|partiet|tidigt)|avbröt|hoppade av|gav upp|somnade|kom (?:för )?sent|kom (?:in|med|först|efter|till giv)|anslöt",
  String.raw`(?<!(?:pass\p{L}*|the|to|cards|hands|points|nothing):? )left|leaves|quit|retired|dnf|dropped out|gave up|fell asleep|had to (?:go|leave)`,
  "went (?:home|to bed|early)|(?:came|arrived|was) late|joined",
  String.raw`(?:bara|endast|only)(?: med| played)?(?: i| for)? \S+ (?:giv(?:ar|en|arna)?|hands?|deals?|rounds?)`,
);
export const STANDS_IN = anyOf(
  String.raw`hoppa(?:de|r) in|inhopp\p{L}*|ers(?:atte?|ätt\p{L}*)|vikari\p{L}+|avlös\p{L}+|t(?:og|ar) över(?! ledningen)|i ?stället för`,
  String.raw`st(?:and|ands|ood)[- ]?in|s(?:at|its) in|sub(?:s|bed|stitut\p{L}+)?|replac\p{L}+|t(?:ook|akes) over(?! the lead)|fill(?:ed|s) in|instead of|in f[öo]r`,
);
export const SHOT =
  "sho(?:t|ots) the moon|moon|took (?:them )?all|sköt månen|månen?|(?:gjorde |tog )?(?:stor)?slam|tog all[at]";

/** Whether words say that someone did not play all of a game. Alone, "left" is a way to pass. */
export function tellsOfSeat(text: string): boolean {
  return (PART_OF_GAME.test(text) || STANDS_IN.test(text)) && (!roleOf(text) || /left after/i.test(text));
}

const MARK = String.raw`[\u200d\p{So}\p{Sk}\p{Extended_Pictographic}\ufe0f*†‡•!]`;
const BESIDE = String.raw`(?:${MARK}| |\((?:${MARK}+|w|v|winner|won|vinnare|vann)\))+`;
const MARKS = new RegExp(String.raw`^(?:- )?${BESIDE}|^- |(?<=[\p{L}\p{M}\d.)]):?(?:${BESIDE}:?)?$`, "giu");

/** A name without the star, the trophy or the stray full stop beside it. A name that is only a picture stays. */
export const bareName = remembering((name) =>
  /\p{L}/u.test(name) && name.length < 200
    ? name
        .replace(MARKS, "")
        .replace(/(?<=\p{L}{3})[.,]$/u, "")
        .replace(/[Ａ-ｚ]/g, (wide) => wide.normalize("NFKC"))
    : name,
);

/** Whether the numbers go 1, 2, 3, perhaps starting over. */
export function countsUp(numbers: readonly (number | null)[], atLeast: number): boolean {
  const given = numbers.filter((number) => number !== null);
  const steps = given.filter((number, index) => number === (given[index - 1] ?? 0) + 1).length;
  const restarts = given.filter((number, index) => number === 1 && (given[index - 1] ?? 0) > 1).length;
  return steps >= atLeast && steps + restarts >= given.length * 0.9;
}
