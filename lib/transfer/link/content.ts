import * as z from "zod/mini";
import { cardEntries, isCardDeal } from "../../hearts";
import { sameJson } from "../../json";
import { compareText } from "../../lists";
import { COLOUR_COUNT, type Entry, type Game, type Seat } from "../../protocol";

/** How a player looks on the phone that made the link. The name may be newer than the one in the roster. */
export type Look = Pick<Seat, "name" | "colour">;

const text = z.string();
const number = z.number();
const colour = number.check(z.refine((value) => Number.isInteger(value) && value >= 0 && value < COLOUR_COUNT));

// Only the shape of the packing. What comes out of it is checked as a stored game is.
const contentSchema = z.tuple([
  /* record format, id, rules, first dealer, date, time, evening */
  z.tuple([number, text, z.unknown(), number, text, z.nullable(text), text]),
  /* created, and the edits of roster and date counted from that */
  z.tuple([number, number, number]),
  /* player id, name in the roster, colour, and today's name if that differs */
  z.array(z.tuple([z.nullable(text), text, colour, z.optional(text)])),
  /* The log, a column for each field, since like compresses best beside like: ids, parents, times, actions. */
  text,
  z.array(number),
  z.array(number),
  z.array(z.union([text, z.record(text, z.unknown())])),
]);

/** "3550/QS/0" is the hearts counted for each player, the named cards, and who took each of those. */
function dealFrom(short: string): object {
  const parts = /^([0-9a-d]*)\/((?:\w\w)*)\/(\d*)$/.exec(short);
  if (!parts) return {};
  const [, hearts = "", names = "", takers = ""] = parts;
  const cards = Object.fromEntries((names.match(/../g) ?? []).map((card, index) => [card, Number(takers[index])]));
  const row = hearts === "" ? { cards } : { hearts: [...hearts].map((count) => parseInt(count, 16)), cards };
  return { type: "record", row };
}

/** An ordinary deal in its short form. Whatever that form would not give back exactly goes as it is. */
function packAction(entry: Entry): string | object {
  const action = { ...entry, id: undefined, parent: undefined, at: undefined };
  if (action.type !== "record" || !isCardDeal(action.row)) return action;
  const cards = cardEntries(action.row.cards ?? {}).sort(([a], [b]) => compareText(a, b));
  const hearts = (action.row.hearts ?? []).map((count) => count.toString(16));
  const short = [hearts, cards.map(([card]) => card), cards.map(([, taker]) => taker)]
    .map((part) => part.join(""))
    .join("/");
  return sameJson(dealFrom(short), action) ? short : action;
}

/** A game as the JSON value that a link carries. Whether it is deleted is each phone's own business. */
export function packGame(game: Game, looks: readonly Look[]): unknown {
  const { createdAt, editedAt, log } = game;
  const places = new Map(log.map((entry, index) => [entry.id, index]));
  return [
    [game.format, game.id, game.rules, game.firstDealer, game.date, game.time, game.eveningId],
    [createdAt, editedAt.roster - createdAt, editedAt.date - createdAt],
    game.roster.map(({ playerId, name }, place) => {
      const look = looks[place] ?? { name, colour: place };
      return [playerId, name, look.colour, ...(playerId === null || look.name === name ? [] : [look.name])];
    }),
    log.map((entry) => entry.id).join(" "),
    // How many entries back the parent stands; 0 for none.
    log.map((entry, index) => (entry.parent === null ? 0 : index - (places.get(entry.parent) ?? NaN))),
    log.map((entry, index) => entry.at - (log[index - 1]?.at ?? createdAt)),
    log.map(packAction),
  ];
}

/** The inverse of `packGame`, or null. The record is still unchecked. */
export function unpackGame(content: unknown): { record: object; looks: Look[] } | null {
  const parsed = contentSchema.safeParse(content);
  if (!parsed.success) return null;
  const [head, [createdAt, rosterEdit, dateEdit], seats, idList, parents, waits, actions] = parsed.data;
  const [format, id, rules, firstDealer, date, time, eveningId] = head;
  const ids = idList === "" ? [] : idList.split(" ");
  if ([parents, waits, actions].some((column) => column.length !== ids.length)) return null;

  let at = createdAt;
  const log = actions.map((action, index) => ({
    ...(typeof action === "string" ? dealFrom(action) : action),
    id: ids[index],
    parent: parents[index] === 0 ? null : ids[index - (parents[index] ?? NaN)],
    at: (at += waits[index] ?? NaN),
  }));
  const roster = seats.map(([playerId, name]) => ({ playerId, name }));
  const editedAt = { roster: createdAt + rosterEdit, date: createdAt + dateEdit, deleted: 0 };
  return {
    record: {
      format,
      id,
      rules,
      roster,
      firstDealer,
      date,
      time,
      eveningId,
      createdAt,
      deletedAt: null,
      editedAt,
      log,
    },
    looks: seats.map(([, name, colour, today]) => ({ name: today ?? name, colour })),
  };
}
