import * as z from "zod/mini";
import { inRange, RANGES } from "../../../hearts";
import { sum } from "../../../lists";
import { fail, ok, type Result } from "../../../result";
import { HEARTS_ON_BGG } from "../../link/bg-stats";
import { tidyCell } from "../cells/cells";
import { findDate } from "../dates/dates";
import type { Skipped, SpreadsheetError } from "../types";
import { type Candidate, FOUND } from "./candidates";

const any = z.optional(z.unknown());
const text = z.catch(z.string(), "");
const seatSchema = z.object({ playerRefId: any, score: any, seatOrder: z.catch(z.number(), 0), anonymousName: text });
const exportSchema = z.object({
  games: z.array(z.object({ id: any, name: text, bggId: any })),
  players: z.array(z.object({ id: any, name: text, isAnonymous: any })),
  plays: z.array(
    z.object({ gameRefId: any, playDate: text, ignored: any, playerScores: z.catch(z.array(seatSchema), []) }),
  ),
});

/** "Kingdom Hearts" is another game. */
const HEARTS =
  /^((classic|omnibus|spot|cancellation) )?(hearts|hjärter|svarta maja|black (maria|lady))( ?[(/].*| card game)?$/i;

/** The app keeps a score as it was typed, such as "4+0+26-10". */
function totalOf(score: unknown): number | null {
  const typed = typeof score === "string" || typeof score === "number" ? String(score) : "";
  const plain = typed
    .replace(/\s|^=|\+$/g, "")
    .replaceAll("−", "-")
    .replaceAll(",", ".")
    .replaceAll("+-", "-");
  const terms = plain
    .split(/(?=[-+])/)
    .map((term) => term.split(/[*x×]/).reduce((product, factor) => product * Number(factor || NaN), 1));
  return inRange(sum(terms), RANGES.points) ? sum(terms) : null;
}

/** The Hearts plays in an export from BG Stats. Those that lack a score, or that it ignores itself, are left out. */
export function bgStatsGames(json: string): Result<{ games: Candidate[]; skipped: Skipped[] }, SpreadsheetError> {
  let data: z.infer<typeof exportSchema>;
  try {
    data = exportSchema.parse(JSON.parse(json));
  } catch {
    const isBackup = /"app"\s*:\s*"svarta-maja"|^\s*\{\s*"format"/.test(json);
    return fail({ kind: "other-format", format: isBackup ? "backup" : "other-json" });
  }
  const hearts = data.games.filter(({ name, bggId }) => Number(bggId) === HEARTS_ON_BGG || HEARTS.test(name.trim()));
  const names = new Map(data.players.map(({ id, name, isAnonymous }) => [id, isAnonymous ? "" : name]));
  const games: Candidate[] = [];
  const skipped: Skipped[] = [];
  for (const [index, { gameRefId, playDate, ignored, playerScores }] of data.plays.entries()) {
    if (!hearts.some(({ id }) => id === gameRefId)) continue;
    const seats = playerScores.sort((a, b) => a.seatOrder - b.seatOrder);
    const totals = seats.flatMap(({ score }) => totalOf(score) ?? []);
    if (ignored || totals.length < Math.max(seats.length, 2) || !totals.some(Boolean)) {
      skipped.push({ tab: playDate.slice(0, 10), from: index + 1, to: index + 1 });
      continue;
    }
    const players = seats.map(({ playerRefId, anonymousName }) => tidyCell(names.get(playerRefId) || anonymousName));
    games.push({
      ...FOUND,
      key: String(index),
      players,
      lines: [{ type: "carry", totals, deals: 0, dealer: 0 }],
      written: findDate(playDate),
    });
  }
  return games.length > 0 ? ok({ games, skipped }) : fail({ kind: "other-format", format: "other-games" });
}
