import type { Rules } from "../../hearts";
import { at, range } from "../../lists";
import { nameKey } from "../../protocol";
import { type CellKind, countKinds, kindOf, scoreIn } from "./cells";
import { bestFit } from "./fit";
import { changesIn, countsUp, entryOf, type Section } from "./section";
import type { GridRow } from "./types";
import { dealNumber, labelRole, mentions, nameAndRole, type Role, roleOf } from "./words";

/** Rows of scores under one header. `beside` holds the rows next to the header, and `above` the text before a row. */
export interface Block {
  key: string;
  header: string[];
  beside: string[][];
  rows: (GridRow & { above: string[][] })[];
}

interface Column {
  index: number;
  heading: string;
  /** Blank unless the heading can be a player's. */
  name: string;
  role: Role | null;
  /** What a heading such as "Åsa total" says that the column holds. */
  holds: "points" | "total" | null;
  cells: string[];
  kinds: Record<CellKind, number>;
}

/** What a column is shows in its first rows. */
const SAMPLE = 120;
const MOST_TO_TRY = 12;

/** Typed by hand, the names often begin at the margin though each row begins with its deal's number. */
function alignedHeader(header: string[], sample: readonly GridRow[]): string[] {
  const numbered = countsUp(
    sample.map(({ cells }) => dealNumber(cells[0] ?? "")),
    2,
  );
  const short = sample.every(({ cells }) => cells.length === header.length + 1);
  return numbered && short && header[0] && roleOf(header[0]) === null ? ["", ...header] : header;
}

function columnsOf({ beside, rows, ...block }: Block): Column[] {
  const isDealRow = ({ cells }: GridRow): boolean => !cells.some((cell) => labelRole(cell) === "total");
  const sample = rows.slice(0, SAMPLE).filter(isDealRow);
  const header = alignedHeader(block.header, sample);
  const width = Math.max(header.length, ...sample.map(({ cells }) => cells.length));
  return range(width).map((index) => {
    const heading = header[index] ?? "";
    const cells = sample.map((row) => row.cells[index] ?? "");
    const role = roleOf(heading || (beside.map((row) => row[index] ?? "").find(roleOf) ?? ""));
    const named = role === null && kindOf(heading) === "word" ? nameAndRole(heading) : { name: "", role: null };
    return { index, heading, name: named.name, role, holds: named.role, cells, kinds: countKinds(cells) };
  });
}

function isScored({ kinds }: Column): boolean {
  return kinds.number + kinds.mark >= kinds.word + kinds.date;
}

function isTurn({ role }: Column): boolean {
  return role === "pass" || role === "dealer";
}

function isCounter(column: Column): boolean {
  return countsUp(
    column.cells.map(dealNumber),
    column.name ? (column.index === 0 ? 3 : 4) : Math.min(2, column.cells.length),
  );
}

/** The columns that look like players', going by their headings. */
function likelyPlayers(columns: readonly Column[], hasHeader: boolean): Column[] {
  // A player's points can go 1, 2, 3 too.
  const counted = columns.some(({ role }) => role === "deal");
  const scored = columns.filter((column) => isScored(column) && (counted || !isCounter(column)));
  if (!hasHeader) return scored.filter(({ kinds }) => kinds.number + kinds.mark > 0);
  const named = scored.filter((column) => column.name);
  // Many spreadsheets give each player two columns: the deal's points, and the total so far.
  const ofPoints = named.filter((column) => column.holds !== "total");
  const chosen = ofPoints.length > 1 ? ofPoints : named;
  const paired =
    chosen.length > 2 && chosen.every(({ name }, seat) => nameKey(name) === nameKey(chosen[seat ^ 1]?.name ?? ""));
  return paired ? chosen.filter((_, seat) => seat % 2 === 0) : chosen;
}

/**
 * The players' columns. Headings can mislead: Dag is a name as well as a day, and "Minutes" is nobody. So when few
 * deals add up, one or two columns are put in or left out, if that makes clearly more of them do.
 */
function playerColumns(columns: readonly Column[], hasHeader: boolean, rules: Rules): Column[] {
  const likely = likelyPlayers(columns, hasHeader);
  const scores = columns.map(({ cells }) => cells.slice(0, 24).map((cell) => scoreIn(cell).value));
  const rows = range(scores[0]?.length ?? 0).filter((row) =>
    likely.some(({ index }) => at(scores, index)[row] !== null),
  );
  const fit = (chosen: readonly Column[]): number =>
    bestFit(
      rules,
      rows.map((row) => chosen.map(({ index }) => at(scores, index)[row] ?? null)),
    );
  const first = fit(likely);
  const movable = columns.filter((column) => isScored(column) && column.kinds.number > 0);
  if (first === rows.length || movable.length > MOST_TO_TRY) return likely;

  const distance = (chosen: readonly Column[]): number => Math.abs(chosen.length - rules.players);
  const pairs = movable.flatMap((one, index) => movable.slice(index + 1).map((other) => [one, other]));
  let best = { chosen: likely, fit: first };
  for (const moved of [...movable.map((column) => [column]), ...pairs]) {
    const chosen = columns.filter((column) => likely.includes(column) !== moved.includes(column));
    const better = chosen.length > 1 ? fit(chosen) : 0;
    const plain = better >= first + 3 && better >= rows.length * 0.6;
    const nearer = distance(chosen) < distance(likely) && better >= moved.length * 2;
    // A short game cannot give three more, but two can do if that is all of them.
    const whole = moved.length === 1 && better === rows.length && better >= first + 2;
    const clear = plain || whole || (nearer && (better === rows.length || first === 0));
    if (clear && better > best.fit) best = { chosen, fit: better };
  }
  return best.chosen;
}

/** "Omgång" and "Round" count games in one house and deals in the next, so it goes by how fast they count. */
function countersOf(others: readonly Column[], players: readonly Column[]): { deal?: Column; game?: Column } {
  const counters = others.filter(({ role }) => role === "deal" || role === "game");
  const filled = players[0]?.cells.filter((_, row) => players.some(({ cells }) => cells[row])).length ?? 0;
  const isFast = ({ cells }: Column): boolean => changesIn(cells) > filled * 0.6 && changesIn(cells) > 1;
  const deal =
    counters.find((column) => column.role === "deal" && (isFast(column) || column.cells.filter(Boolean).length < 2)) ??
    others.find((column) => column.role === null && isCounter(column)) ??
    counters.find(isFast);
  return { deal, game: counters.find((column) => column !== deal && !isFast(column)) };
}

export function sectionOf(block: Block, rules: Rules): Section {
  const columns = columnsOf(block);
  const players = playerColumns(columns, block.header.length > 0, rules);
  const others = columns.filter((column) => !players.includes(column));
  const withRole = (role: Role): Column | undefined => others.find((column) => column.role === role);
  const { deal, game } = countersOf(others, players);
  const date = withRole("date") ?? others.find(({ kinds }) => kinds.date > kinds.number + kinds.word);
  const [time, dealer, note] = [withRole("time"), withRole("dealer"), withRole("note")];
  const firstPlayer = players[0]?.index ?? 0;
  // Right of the scores stand remarks and side lists, whose words say nothing of the row.
  const labels = others.filter((column) => column.index < firstPlayer && column !== note && column !== game);

  const section: Section = {
    key: block.key,
    names: players.map(({ name, heading }) => name || heading),
    entries: [],
    headed: deal?.role === "deal",
    says: null,
  };
  const title = block.rows[0]?.above.filter((cells) => cells !== block.header).flat() ?? [];
  if (players.every(({ holds }) => holds === "total") || title.some((cell) => mentions(cell, "total"))) {
    section.says = "totals";
  }
  for (const { line, cells, gap, above } of block.rows) {
    const cell = (column: Column | undefined): string => (column ? (cells[column.index] ?? "") : "");
    const gameLabel = labelRole(cell(game)) === "total" ? [cell(game)] : [];
    section.entries.push(
      entryOf(line, players.map(cell), {
        deal: cell(deal),
        game: gameLabel.length > 0 ? "" : cell(game),
        date: cell(date) && `${cell(date)} ${cell(time)}`.trim(),
        dealer: cell(dealer),
        note: cell(note),
        labels: [
          ...gameLabel,
          ...labels.map((column) => (isTurn(column) && !labelRole(cell(column)) ? "" : cell(column))),
        ],
        gap,
        captions: above.map((text) => text.filter(Boolean).join(" ")),
      }),
    );
  }
  return section;
}
