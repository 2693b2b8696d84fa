import { fingerprint } from "../../format";
import type { Rules } from "../../hearts";
import { at } from "../../lists";
import { nameKey } from "../../names";
import { isInForce } from "../log/entry-order";
import type { GameState } from "../replay/replay";
import type { Person, RosterPlace, SeatChange, Start } from "../types";
import { withSameScale } from "./table-change";

/** Someone new to the game, or the roster place of someone who comes back. */
export type Comer = RosterPlace | number;

function personFor({ roster, keys, steps }: GameState, comer: Comer): Person {
  const place =
    typeof comer === "number"
      ? comer
      : roster.findIndex(({ playerId }) => playerId !== null && playerId === comer.playerId);
  if (typeof comer === "number" || place >= 0) return { ...at(roster, place), key: at(keys, place) };
  // By name, since two phones that seat one newcomer may each have made a player for them.
  let key = `n${fingerprint(nameKey(comer.name)).slice(0, 8)}`;
  // Someone who came and went before the first deal is off the roster, but their key is still theirs.
  const used = [...keys, ...steps.filter(isInForce).flatMap((step) => ("person" in step ? [step.person.key] : []))];
  while (used.includes(key)) key = `n${fingerprint(key).slice(0, 8)}`;
  return { playerId: comer.playerId, name: comer.name, key };
}

function resuming({ lines }: GameState): { resumes?: true } {
  return ["join", "leave"].includes(lines.at(-1)?.type ?? "") ? { resumes: true } : {};
}

/** A table that returns to a size gets the rules that it had then, unless it has agreed on new ones since. */
function rulesAt({ lines, opening, position }: GameState, players: number): Rules {
  const agreed = lines.findLastIndex((line) => line.type === "rules");
  const since = [...(agreed < 0 ? [opening] : []), ...lines.slice(Math.max(agreed, 0)).map((line) => line.after)];
  return (
    since.findLast(({ rules }) => rules.players === players)?.rules ??
    withSameScale(since[0]?.rules ?? position.rules, players)
  );
}

/** Sits down to the left of the roster place `beside`. */
export function joining(state: GameState, comer: Comer, beside: number, total: Start): SeatChange {
  const rules = rulesAt(state, state.position.seating.length + 1);
  return {
    type: "join",
    person: personFor(state, comer),
    beside: at(state.keys, beside),
    total,
    rules,
    ...resuming(state),
  };
}

export function leaving(state: GameState, place: number): SeatChange {
  const rules = rulesAt(state, state.position.seating.length - 1);
  return { type: "leave", from: at(state.keys, place), rules, ...resuming(state) };
}

export function takingOver(state: GameState, comer: Comer, place: number): SeatChange {
  return { type: "take-over", person: personFor(state, comer), from: at(state.keys, place) };
}
