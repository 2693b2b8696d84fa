import { RANGES } from "../../../hearts";
import { at, groupBy, range } from "../../../lists";
import { namesIn } from "../cells/named-scores";
import { PART_OF_GAME, SHOT, STANDS_IN } from "../cells/words";
import type { RowAt } from "../layout/blocks";
import type { Question } from "../types";
import { sumsOf } from "./adding-up";
import type { Setting } from "./candidates";
import { namedIn, namesPattern } from "./remarks";
import { renumbered, seatId, type Seats } from "./seats";

/** A name in someone else's column. `isBeside` says that it shares a cell with a score. */
interface Mention {
  row: number;
  seat: number;
  name: string;
  isBeside: boolean;
}

const NAME = /^\p{Lu}(?:\p{Ll}+|\p{Lu}{2,})(?:[ -]\p{Lu}\p{L}*\.?)?$/u;
/** What else people write alone in a score column. */
const NO_NAME = new RegExp(
  `^(?:${SHOT}|maja|svarta maja|obs|paus|rast|fika|kaffe|lunch|middag|mat|borta|sjuk|noll|break|pause|coffee|tea|dinner|away|nil|revansch|rematch|omgiv|misdeal)$`,
  "iu",
);
const BACK = /tillbaka|\b(igen|back|again)\b/i;
const PHRASES = new RegExp(
  String.raw`${STANDS_IN.source}|${PART_OF_GAME.source}|\b(?:in|från|from|nu|now|här|here)\b`,
  "giu",
);

/** The one name in some words that is not a player's. */
function newNameIn(text: string, names: readonly string[], isAlone: boolean): string | undefined {
  const runs = namesIn(
    text.slice(0, 200).replace(namesPattern(names), ",").replace(PHRASES, ",").replace(/[()]/g, ","),
  );
  const found = runs.filter((run) => NAME.test(run) && !NO_NAME.test(run));
  return found.length === 1 && (runs.length === 1 || !isAlone) ? found[0] : undefined;
}

function mentionsIn({ rows }: Seats, names: readonly string[], rowAt: RowAt): Mention[] {
  return rows.flatMap(({ row: { cells, unclear, over = [], title, lines, order, column } }, row): Mention[] => {
    // Nobody has a seat to give up before the first deal.
    if (row === 0) return [];
    const beside = order || column ? [] : (rowAt.get(at(lines, 0))?.cells ?? []);
    // "Saga took over from Bo" names the seat, wherever it stands.
    const told = [title?.text ?? "", ...beside].flatMap((text): Mention | [] => {
      const isBack = text.length > 5 && BACK.test(text);
      const [goes, other] = isBack || (text.length > 5 && STANDS_IN.test(text)) ? namedIn(text, names) : [];
      const name = goes && !other && (isBack ? goes : newNameIn(text, names, false));
      return name ? { row, seat: names.indexOf(goes), name, isBeside: false } : [];
    });
    if (told.length > 0 || (over.length === 0 && unclear.length === 0)) return told;
    const inColumns = names.flatMap((own, seat): Mention | [] => {
      const isBeside = unclear.includes(at(cells, seat)) && /\d/.test(at(cells, seat));
      const text = isBeside ? at(cells, seat) : (over[seat] ?? "");
      const named = namedIn(text, names);
      const name = named.every((each) => each === own) && (newNameIn(text, names, true) ?? named[0]);
      return name ? { row, seat, name, isBeside } : [];
    });
    // Other words on the line, or many new ones, are a remark in several cells.
    const isRemark = over.some((text, seat) => /\p{L}/u.test(text) && !inColumns.some((own) => own.seat === seat));
    const newcomers = inColumns.filter(({ name, seat }) => name !== names[seat]);
    return newcomers.length > 2 ? [] : inColumns.filter(({ isBeside }) => isBeside || !isRemark);
  });
}

/** The seats once those who are named in another's column, or in a remark, have been given columns of their own. */
export function withTakeOvers(
  { answers, rowAt }: Setting,
  headed: readonly string[],
  seats: Seats,
  key: string,
): Seats & { names: readonly string[] } {
  const mentions = headed.every(Boolean) ? mentionsIn(seats, headed, rowAt) : [];
  const [names, questions] = [[...headed], [...seats.questions]];
  const changes = mentions.filter(({ name, seat }) => name === headed[seat]);
  const newcomers = mentions.filter((mention) => !changes.includes(mention));
  for (const [name, all] of groupBy(newcomers, (mention) => mention.name)) {
    const { row, seat, isBeside } = at(all, 0);
    const { seated, row: entry } = at(seats.rows, row);
    // A word that turns up in several columns is no person.
    if (all.some((other) => other.seat !== seat) || !seated.includes(seat) || names.length >= RANGES.players.max)
      continue;
    const totals = sumsOf(seats.rows.map((each) => each.row.points));
    // A remark on a line of its own lands in the first column too. It is asked about only if it would name the winner.
    const [first = "", ...rest] = entry.over ?? [];
    const isAtMargin = seat === 0 && first.includes(name) && !STANDS_IN.test(first) && !rest.some(Boolean);
    if (isAtMargin && totals[seat] !== Math.min(...totals) && !rowAt.get(entry.title?.line ?? 0)?.cells.includes(""))
      continue;
    const [stays, briefly] = [`for:${headed[seat]}`, `briefly:${headed[seat]}`];
    const options = [stays, ...(isBeside ? [briefly] : []), "remark"];
    const guess = isAtMargin ? "remark" : isBeside && all.length > 1 ? briefly : stays;
    const deal = seats.rows.slice(0, row).filter((each) => each.row.kind === "deal").length + 1;
    const question: Question = { kind: "seat", id: seatId(key, name), options, guess, written: name, deal, game: 0 };
    questions.push(question);
    const answer = options.find((option) => option === answers[question.id]) ?? guess;
    if (answer === "remark") continue;
    names.push(name);
    const returns = answer === briefly ? all.map((own) => ({ ...own, row: own.row + 1, name: at(headed, seat) })) : [];
    changes.unshift(...returns);
    changes.push(...all);
  }
  if (names.length === headed.length) return { ...seats, names, questions };

  const holders = range(headed.length);
  const holderOf = (seat: number): number => at(holders, seat);
  const rows = seats.rows.map(({ row, moves: own, seated }, index) => {
    const moves = own.map((move) => renumbered(move, holderOf));
    const here = changes.filter((change) => change.row === index && seated.includes(change.seat));
    for (const [seat, name] of new Map(here.map((change) => [change.seat, change.name]))) {
      const comes = names.indexOf(name);
      if (comes !== holders[seat]) moves.push({ type: "take-over", comes, goes: holderOf(seat) });
      holders[seat] = comes;
    }
    const moved = (numbers: number[]): number[] => names.map((_, person) => numbers[holders.indexOf(person)] ?? 0);
    const unclear = row.unclear.filter(
      (cell) => !here.some(({ seat, isBeside }) => isBeside && row.cells[seat] === cell),
    );
    const scores = { points: moved(row.points), running: row.running && moved(row.running), unclear };
    return { row: { ...row, ...scores }, moves, seated: seated.map(holderOf) };
  });
  return { names, opening: seats.opening, rows, questions };
}
