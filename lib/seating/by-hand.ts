import { at, range } from "../lists";
import type { Seating } from "./index";

/** Two people change places, at a table or among those who wait. */
export function swapped({ tables, waiting }: Seating, a: string, b: string): Seating {
  const swap = (ids: string[]): string[] => ids.map((id) => (id === a ? b : id === b ? a : id));
  return { tables: tables.map(swap), waiting: swap(waiting) };
}

/** Someone takes an extra seat at a table, or with null waits. A table that is left empty goes. */
export function moved({ tables, waiting }: Seating, player: string, to: number | null): Seating {
  const place = (ids: string[], here: boolean): string[] => [
    ...ids.filter((id) => id !== player),
    ...(here ? [player] : []),
  ];
  return {
    tables: tables.map((ids, table) => place(ids, table === to)).filter((ids) => ids.length > 0),
    waiting: place(waiting, to === null),
  };
}

/** A seating after people have come and gone. Newcomers wait, and nobody else moves. */
export function withPresent({ tables, waiting }: Seating, present: readonly string[]): Seating {
  const known = new Set([...tables.flat(), ...waiting]);
  const stay = (ids: string[]): string[] => ids.filter((id) => present.includes(id));
  return {
    tables: tables.map(stay).filter((ids) => ids.length > 0),
    waiting: [...stay(waiting), ...present.filter((id) => !known.has(id))],
  };
}

/** The table with those who stay in the chairs that they had, and the others in the free ones. */
export function inOldChairs(table: readonly string[], chairs: readonly (string | null)[]): string[] {
  const comers = table.filter((id) => !chairs.includes(id));
  const seats = range(chairs.length).flatMap((chair) => {
    const sitter = at(chairs, chair);
    return sitter !== null && table.includes(sitter) && chairs.indexOf(sitter) === chair
      ? [sitter]
      : comers.splice(0, 1);
  });
  return [...seats, ...comers];
}
