import { isDeal } from "../hearts";
import { sameJson } from "../json";
import { type GameStatus, isRowLine, type OpenGame, type RowLine } from "../protocol";

/** One thing that a copy from another phone changes in a game that is here. */
export type GameEdit =
  | { kind: "new-deals" | "new-adjustments" | "corrected" | "removed"; rows: number }
  | { kind: "table" | "rules" }
  | { kind: "status"; status: GameStatus }
  | { kind: "date"; date: string | null; time: string | null }
  | { kind: "renamed"; from: string; to: string };

/** A row that two phones both wrote may change its id in a merge, but keeps its entries. */
function isSameLine(a: RowLine, b: RowLine): boolean {
  return a.id === b.id || a.writtenBy.some(({ id }) => b.writtenBy.some((step) => step.id === id));
}

function rowEdits(was: OpenGame, now: OpenGame): GameEdit[] {
  const [before = [], after = []] = [was, now].map(({ state }) => state.lines.filter(isRowLine));
  // By key, since a newcomer may change the roster's order. Counted hearts that get their names are no correction.
  const scores = ({ state }: OpenGame, { points }: RowLine): string[] =>
    points.flatMap((each, place) => (each === 0 ? [] : `${state.keys[place]} ${each}`)).sort();
  const pairs = after.map((line) => ({ line, old: before.find((other) => isSameLine(line, other)) }));
  const added = pairs.filter(({ old }) => !old).map(({ line }) => line.row);
  const counts = [
    ["new-deals", added.filter(isDeal).length],
    ["new-adjustments", added.filter((row) => !isDeal(row)).length],
    ["corrected", pairs.filter(({ line, old }) => old && !sameJson(scores(was, old), scores(now, line))).length],
    ["removed", before.filter((line) => !pairs.some(({ old }) => old === line)).length],
  ] as const;
  return counts.flatMap(([kind, rows]) => (rows > 0 ? { kind, rows } : []));
}

/** How a game differs after a merge, for a preview. */
export function gameEdits(was: OpenGame, now: OpenGame): GameEdit[] {
  const edits = rowEdits(was, now);
  const differs = (part: (open: OpenGame) => unknown): boolean => !sameJson(part(was), part(now));
  const changes = ({ state }: OpenGame): string[] =>
    state.lines.filter(({ type }) => type !== "row" && type !== "rules").map(({ id }) => id);

  if (differs(changes) || differs(({ state }) => state.keys)) edits.push({ kind: "table" });
  if (differs(({ state }) => state.position.rules)) edits.push({ kind: "rules" });
  if (differs(({ state }) => state.status)) edits.push({ kind: "status", status: now.state.status });
  if (differs(({ game }) => [game.date, game.time]))
    edits.push({ kind: "date", date: now.game.date, time: now.game.time });
  for (const [place, from] of was.state.roster.entries()) {
    const to = now.state.roster[now.state.keys.findIndex((key) => key === was.state.keys[place])];
    if (to && !sameJson(from, to)) edits.push({ kind: "renamed", from: from.name, to: to.name });
  }
  return edits;
}
