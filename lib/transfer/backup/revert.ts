import { type Author, editedBy, fingerprint, groupOf } from "../../format";
import { sameJson } from "../../json";
import { at } from "../../lists";
import {
  appendEntry,
  entryFor,
  type Game,
  isInForce,
  type OpenGame,
  readGame,
  type Step,
  withDate,
  withPlaceChanged,
} from "../../protocol";
import type { Player } from "../../records";

// A merge keeps the later edit, so an old backup changes nothing by itself. These make it a new edit instead.

/** The steps whose undoing leaves the sheet as the file has it. */
function stepsSince({ state }: OpenGame, file: OpenGame): Step[] {
  const known = new Set(file.game.log.map(({ id }) => id));
  // Another phone's duplicate of a line that the file has would take that line with it.
  const duplicates = state.lines.flatMap(({ writtenBy }) =>
    writtenBy.some(({ id }) => known.has(id)) ? writtenBy : [],
  );
  return state.steps.filter(
    (step) =>
      !known.has(step.id) &&
      isInForce(step) &&
      step.type !== "setup" &&
      !duplicates.includes(step) &&
      (step.type !== "undo" || known.has(step.target)),
  );
}

/** A game with its sheet, date and players as a backup has them, or null if they are so already or cannot be made so. */
export function revertedGame(here: OpenGame, file: OpenGame, by: Author): OpenGame | null {
  const { state } = here;
  let game: Game = withDate(here.game, file.game, by);
  let heads = state.heads;
  for (const { id: target } of stepsSince(here, file).reverse()) {
    const id = fingerprint([target, heads, by.phone]);
    game = appendEntry(game, entryFor({ game, state }, { type: "undo", target }, id, by, heads), by);
    heads = [id];
  }
  // In another group the players have other ids.
  for (const [place, key] of groupOf(game) === groupOf(file.game) ? state.keys.entries() : []) {
    const [now, then] = [at(state.roster, place), file.state.roster[file.state.keys.indexOf(key)]];
    if (then && !sameJson(now, then)) game = withPlaceChanged(game, { ...now, key }, then, by);
  }
  const reverted = game === here.game ? null : readGame(game);
  const totalsOf = ({ state }: OpenGame): object =>
    Object.fromEntries(state.keys.map((key, place) => [key, state.position.totals[place] || undefined]));
  return reverted?.ok && sameJson(totalsOf(reverted.value), totalsOf(file)) ? reverted.value : null;
}

/** A player under the name that a backup has, and merged as it has them, or null if that is so already. */
export function revertedPlayer(here: Player, { name, aliasOf, groupId }: Player, by: Author): Player | null {
  const reverted = editedBy(here, { name, ...(groupId === here.groupId && { aliasOf }) }, by);
  return reverted === here ? null : reverted;
}
