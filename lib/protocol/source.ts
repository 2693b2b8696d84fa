import * as z from "zod/mini";
import { type Claim, later, latestOf } from "../format";
import { date, id, moment, stamp } from "../format/fields";

/** Where an imported game came from, and what the spreadsheet said before anyone corrected it. It never changes. */
export const sourceSchema = z.strictObject({
  /** The games of one import share an id and a time. */
  batch: id,
  at: moment,
  /** The phone that imported it. */
  by: z.optional(id),
  /** Where the game stood in the file. */
  position: z.string(),
  date: z.nullable(date),
  /** These and the rows go by roster place. */
  names: z.array(z.string()),
  rows: z.array(z.array(z.number())),
});
export type GameSource = z.infer<typeof sourceSchema>;

/** What is said of this game and a like one: that they are two, that the `other` counts, or that this is its `copy`. */
export const repeatAnswersSchema = z.array(
  z.strictObject({ other: id, says: z.enum(["two", "other", "copy"]), ...stamp }),
);
export type RepeatAnswer = z.infer<typeof repeatAnswersSchema>[number];

export interface Sourced {
  source?: GameSource;
  repeatAnswers?: RepeatAnswer[];
}

export function withRepeatAnswer<T extends Sourced>(game: T, answer: RepeatAnswer): T {
  return { ...game, ...mergeSources(game, { repeatAnswers: [answer] }) };
}

/** A link carries neither part, so a copy that lacks one takes nothing away. */
export function mergeSources(a: Sourced, b: Sourced): Sourced {
  const claims = [a.source, b.source].flatMap((value): Claim<GameSource>[] =>
    value ? [{ value, stamp: undefined, time: 0 }] : [],
  );
  const repeatAnswers = latestOf([...(a.repeatAnswers ?? []), ...(b.repeatAnswers ?? [])], ({ other }) => other);
  return {
    ...(claims.length > 0 && { source: claims.reduce(later).value }),
    ...(repeatAnswers.length > 0 && { repeatAnswers }),
  };
}
