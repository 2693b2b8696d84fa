import * as z from "zod/mini";
import { type Card, cardEntries, isCardDeal, takersOf } from "../../hearts";
import { sameJson } from "../../json";
import { compareText } from "../../lists";
import { type Entry, type Game, isFormat1, replay } from "../../protocol";
import { COLOUR_COUNT, type Seat } from "../../records";

/** How a player is named and coloured on the phone that made the link. The name may be newer than the one in the roster. */
export type SeatLabel = Pick<Seat, "name" | "colour">;

const text = z.string();
const number = z.number();
const colour = number.check(z.refine((value) => Number.isInteger(value) && value >= 0 && value < COLOUR_COUNT));

/** How many entries back another stands, or its id if it has not arrived. */
const earlier = z.union([number, text]);

// Only the shape of the packing. What comes out of it is checked as a stored game is.
const contentSchema = z.tuple([
  /* record format, id, rules, first dealer, date, time, and in format 1 the evening */
  z.tuple([number, text, z.unknown(), number, z.nullable(text), z.nullable(text), z.optional(text)]),
  /* created, and the edits of roster and date counted from that */
  z.tuple([number, number, number]),
  /* player id and name in the roster; in format 1 also the label */
  z.array(z.tuple([z.nullable(text), text, z.optional(colour), z.optional(text)])),
  /* The log, a column for each field, since like compresses best beside like: ids, parents, times, actions. */
  text,
  z.array(z.union([number, z.array(earlier)])),
  z.array(number),
  z.array(z.union([text, z.record(text, z.unknown())])),
  z.optional(
    z.tuple([
      /* for each who has sat at the table: colour, and today's name if that differs */
      z.array(z.tuple([colour, z.optional(text)])),
      /* the phones, and for each format 2 entry: its phone, its clock counted from the last, `who` and `away` */
      z.array(text),
      z.array(z.tuple([number, number, z.optional(z.record(text, z.unknown()))])),
      /* the game's stamped edits */
      z.partialRecord(z.enum(["dateEdit", "renamed", "phones"]), z.unknown()),
    ]),
  ),
]);

/** "3550/QS/0" is the hearts counted for each player, the named cards, and who took each of those. */
function dealFrom(short: string): object {
  const parts = /^([0-9a-q]*)\/((?:\w\w)*)\/(\d*)$/.exec(short);
  if (!parts) return {};
  const [, hearts = "", names = "", takers = ""] = parts;
  const cards = takersOf((names.match(/../g) ?? []).map((card, index) => [card as Card, Number(takers[index])]));
  const row = hearts === "" ? { cards } : { hearts: [...hearts].map((count) => parseInt(count, 36)), cards };
  return { type: "record", row };
}

const ENTRY_HEADER = Object.fromEntries(
  ["id", "parent", "after", "at", "by", "clock", "who", "away"].map((key) => [key, undefined]),
);

/** An ordinary deal in its short form. Whatever that form would not give back exactly goes as it is. */
function packAction(entry: Entry): string | object {
  const action = { ...entry, ...ENTRY_HEADER };
  if (action.type !== "record" || !isCardDeal(action.row)) return action;
  const cards = cardEntries(action.row.cards ?? {}).sort(([a], [b]) => compareText(a, b));
  const hearts = (action.row.hearts ?? []).map((count) => count.toString(36));
  const short = [hearts, cards.map(([card]) => card), cards.map(([, taker]) => taker)]
    .map((part) => part.join(""))
    .join("/");
  return sameJson(dealFrom(short), action) ? short : action;
}

function packLabel({ playerId, name }: Game["roster"][number], place: number, labels: readonly SeatLabel[]): unknown[] {
  const label = labels[place] ?? { name, colour: place % COLOUR_COUNT };
  return [label.colour, ...(playerId === null || label.name === name ? [] : [label.name])];
}

/** What format 2 adds. */
function packStamps(game: Game, labels: readonly SeatLabel[]): unknown[] {
  const state = replay(game);
  const entries = game.log.flatMap((entry) => (isFormat1(entry) ? [] : [entry]));
  const phones = [...new Set(entries.map(({ by }) => by))];
  return [
    (state.ok ? state.value.roster : []).map((person, place) => packLabel(person, place, labels)),
    phones,
    entries.map(({ by, clock, who, away }, index) => [
      phones.indexOf(by),
      clock - (entries[index - 1]?.clock ?? 0),
      ...(who || away ? [{ who, away }] : []),
    ]),
    { dateEdit: game.dateEdit, renamed: game.renamed, phones: game.phones },
  ];
}

/** A game as the JSON value that a link carries. Whether it is deleted is each phone's own business. */
export function packGame(game: Game, labels: readonly SeatLabel[]): unknown {
  const { createdAt, editedAt, log } = game;
  const places = new Map(log.map((entry, index) => [entry.id, index]));
  return [
    [game.format, game.id, game.rules, game.firstDealer, game.date, game.time],
    [createdAt, editedAt.roster - createdAt, editedAt.date - createdAt],
    game.roster.map(({ playerId, name }) => [playerId, name]),
    log.map((entry) => entry.id).join(" "),
    // A format 1 entry has one parent, or 0 for none. A format 2 entry has a list.
    log.map((entry, index) => {
      const back = (id: string): number | string => (places.has(id) ? index - (places.get(id) ?? NaN) : id);
      return isFormat1(entry) ? (entry.parent === null ? 0 : back(entry.parent)) : entry.after.map(back);
    }),
    log.map((entry, index) => entry.at - (log[index - 1]?.at ?? createdAt)),
    log.map(packAction),
    packStamps(game, labels),
  ];
}

/** The inverse of `packGame`, or null. The record is still unchecked, and a label has a name only if that is newer. */
export function unpackGame(content: unknown): { record: object; labels: Partial<SeatLabel>[] } | null {
  const parsed = contentSchema.safeParse(content);
  if (!parsed.success) return null;
  const [head, [createdAt, rosterEdit, dateEdit], seats, idList, parents, waits, actions, stamped] = parsed.data;
  const [format, id, rules, firstDealer, date, time] = head;
  const [labels, phones, stamps, edits] = stamped ?? [seats.map(([, , ...label]) => label), [], [], {}];
  const ids = idList === "" ? [] : idList.split(" ");
  if ([parents, waits, actions].some((column) => column.length !== ids.length)) return null;

  let [at, clock, next] = [createdAt, 0, 0];
  const log = actions.map((action, index) => {
    const idOf = (back: number | string): unknown => (typeof back === "string" ? back : ids[index - back]);
    const parent = parents[index] ?? NaN;
    const entry = {
      ...(typeof action === "string" ? dealFrom(action) : action),
      id: ids[index],
      at: (at += waits[index] ?? NaN),
    };
    if (typeof parent === "number") return { ...entry, parent: parent === 0 ? null : idOf(parent) };
    const [phone = NaN, tick = NaN, places] = stamps[next++] ?? [];
    return { ...places, ...entry, after: parent.map(idOf), by: phones[phone], clock: (clock += tick) };
  });
  const roster = seats.map(([playerId, name]) => ({ playerId, name }));
  const editedAt = { roster: createdAt + rosterEdit, date: createdAt + dateEdit, deleted: 0 };
  return {
    record: { format, id, rules, roster, firstDealer, date, time, createdAt, deletedAt: null, editedAt, ...edits, log },
    labels: labels.map(([colour, name]) => ({ colour, name })),
  };
}
