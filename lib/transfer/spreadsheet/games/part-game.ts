import type { Rules } from "../../../hearts";
import { at, range } from "../../../lists";
import { mentions, PART_OF_GAME, STANDS_IN } from "../cells/words";
import type { RowAt } from "../layout/blocks";
import type { Answers, Question } from "../types";
import type { Candidate } from "./candidates";
import { sumOfLines } from "./check-lines";
import { type Remark, remarksOn } from "./remarks";

/** The remark that casts doubt on the winner, and whether it is likely that they missed part of the game. */
function doubtOf(
  winner: string,
  remarks: readonly Remark[],
  isCrowded: boolean,
  isFarAhead: boolean,
): { remark: Remark; isLikely: boolean } | undefined {
  // At a table of the usual size, a stand-in had the seat for the whole game.
  const tells = ({ text }: Remark): boolean => PART_OF_GAME.test(text) || (isCrowded && STANDS_IN.test(text));
  const own = remarks.filter(({ about }) => about.includes(winner));
  const told = own.find(tells);
  if (told) return { remark: told, isLikely: true };
  // "Left early" may be the winner, while "Gran joined us" is someone else.
  const isBare = ({ text }: Remark): boolean => [PART_OF_GAME, STANDS_IN].some((words) => text.search(words) === 0);
  const nameless = remarks.find((each) => each.about.length === 0 && tells(each) && (isFarAhead || isBare(each)));
  if (nameless) return { remark: nameless, isLikely: isFarAhead };
  // No list has every way to say it, so other words about a winner with very few points are asked about too.
  const other = own.find(
    ({ text }) =>
      (text.startsWith("(") || text.includes(`${winner} `)) && !mentions(text, "other", "card", "dealer", "total"),
  );
  return other && isFarAhead ? { remark: other, isLikely: false } : undefined;
}

/** A result shows no deals, so it is a remark or a tiny total that tells of a winner who left early or stood in. */
export function withFullWinner(
  rules: Rules,
  game: Candidate,
  rowAt: RowAt,
  answers: Answers,
  known?: Remark[],
): Candidate {
  const { key, players, entries, lines, reading, questions = [] } = game;
  const [entry] = entries;
  if (reading?.as !== "results" || !entry || players.length < 3) return game;
  const totals = sumOfLines(lines);
  const [best = 0, second = 0] = range(players.length).sort((a, b) => at(totals, a) - at(totals, b));
  const [winner, isCrowded] = [at(players, best), players.length > rules.players];
  const cells = totals.map((total) => entry.cells[entry.scores.indexOf(total)] ?? "");
  // A heading may say it too: "Saga (stand-in)".
  const headed = /\(.*\)/.test(winner) && STANDS_IN.test(winner) ? [{ text: winner, about: [winner] }] : [];
  const remarks = known ?? [...remarksOn(entry, cells, players, rowAt), ...headed];
  const doubt = doubtOf(winner, remarks, isCrowded, at(totals, best) * 3 < at(totals, second));
  // A nought, and totals that do not add up, have questions of their own.
  const isSuspect = isCrowded && !game.doubt && at(totals, best) > 0 && at(totals, best) * 5 < at(totals, second);
  if (!doubt && !isSuspect) return game;

  const others = players.filter((_, seat) => seat !== best);
  const moved = remarks.filter(({ text }) => PART_OF_GAME.test(text) || STANDS_IN.test(text));
  const shares = isCrowded && moved.some(({ text }) => STANDS_IN.test(text));
  const partner = others.find((name) => shares && moved.some(({ about }) => about.includes(name)));
  const options = ["left", ...(isCrowded ? others.map((name) => `for:${name}`) : []), "played"];
  const [id, guess] = [`part-game:${key}:${winner}`, !doubt?.isLikely ? "played" : partner ? `for:${partner}` : "left"];
  const remark = doubt?.remark.text.replace(/^\((.*)\)$/, "$1").slice(0, 80) ?? "";
  const question: Question = { kind: "part-game", id, options, guess, written: winner, remark, game: 0 };
  const asked = { ...game, questions: [...questions, question] };
  const answer = options.find((option) => option === answers[id]) ?? guess;
  if (answer === "played") return asked;
  const kept = totals.flatMap((total, seat) =>
    seat === best ? [] : total + (answer === `for:${players[seat]}` ? at(totals, best) : 0),
  );
  const rest: Candidate = { ...asked, players: others, lines: [{ type: "carry", totals: kept, deals: 0, dealer: 0 }] };
  // Two may have left together.
  const named = remarks.filter(({ about }) => about.length > 0);
  return answer === "left" ? withFullWinner(rules, rest, rowAt, answers, named) : rest;
}
