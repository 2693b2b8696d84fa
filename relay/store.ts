import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Closing, Closure, RoomKind } from "../lib/sync/transport/messages";

/** All that a host must offer of its SQLite. */
export interface Sql {
  all: <Row>(query: string, ...values: (string | number)[]) => Row[];
  run: (query: string, ...values: (string | number)[]) => void;
  /** One transaction. Nothing that follows it may reach a phone before it is on disk. */
  write: <T>(work: () => T) => Promise<T>;
}

export interface RoomRecord {
  kind: RoomKind;
  /** The number of the last envelope. */
  head: number;
  bytes: number;
  /** The last write, the closing, or the last visit to a person's own copy. */
  writtenAt: number;
  closed: Closing | null;
  /** What closed it. A file in the first format gains the column at its next write. */
  proof?: string | null;
}

export interface Envelope {
  id: string;
  body: string;
}

const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS rooms (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, head INTEGER NOT NULL, bytes INTEGER NOT NULL,
    writtenAt INTEGER NOT NULL, closed TEXT
  ) WITHOUT ROWID`,
  `CREATE TABLE IF NOT EXISTS envelopes (
    room TEXT NOT NULL, number INTEGER NOT NULL, id TEXT NOT NULL, mark TEXT NOT NULL, upTo INTEGER NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (room, number), UNIQUE (room, id)
  )`,
];
const ADD_PROOF = "ALTER TABLE rooms ADD COLUMN proof TEXT";

/** About what a row and its indexes take besides the body, so that tiny envelopes fill a room too. */
export const ROW_BYTES = 256;
const PAGE_ROWS = 200;
const PAGE_BYTES = 256 * 1024;
/** Erasing takes a transaction for each such step, and other rooms' writes come in between. */
const ERASED_AT_ONCE = 512 * 1024;

/** Rooms in SQLite: all of them on Node, and one in each Durable Object. */
export class Store {
  /** The first write makes the tables, so that a look into an empty Durable Object stores nothing. */
  protected hasTables = false;
  protected isCurrent = false;

  constructor(private readonly sql: Sql) {}

  room(room: string): RoomRecord | undefined {
    // A prepared statement keeps its columns, so the one from before the column was added is not used after.
    const columns = this.isCurrent ? "kind, head, bytes, writtenAt, closed, proof" : "*";
    return this.read<RoomRecord>(`SELECT ${columns} FROM rooms WHERE id = ?`, room)[0];
  }

  numberOf(room: string, id: string): number | undefined {
    return this.read<{ number: number }>("SELECT number FROM envelopes WHERE room = ? AND id = ?", room, id)[0]?.number;
  }

  cursorAt(room: string, number: number): string | null {
    const [row] = this.read<{ mark: string }>("SELECT mark FROM envelopes WHERE room = ? AND number = ?", room, number);
    return row ? `${number}.${row.mark}` : null;
  }

  /** The envelopes after a number: at least one if there is any, and then as many as fit a page. */
  page(room: string, after: number): Envelope[] {
    const range = "FROM envelopes WHERE room = ? AND number > ? AND number <= ? ORDER BY number";
    const sizes = this.read<{ upTo: number }>(`SELECT upTo ${range}`, room, after, after + PAGE_ROWS);
    const fitting = sizes.filter(({ upTo }) => upTo - (sizes[0]?.upTo ?? 0) <= PAGE_BYTES);
    return this.read<Envelope>(`SELECT id, body ${range}`, room, after, after + fitting.length);
  }

  /** Gives the envelope's number. */
  append(room: string, kind: RoomKind, { id, body }: Envelope, now: number): Promise<number> {
    return this.write(() => {
      const { head = 0, bytes = 0 } = this.room(room) ?? {};
      const [number, upTo] = [head + 1, bytes + body.length + ROW_BYTES];
      const mark = bytesToHex(randomBytes(8));
      this.sql.run("INSERT INTO envelopes VALUES (?, ?, ?, ?, ?, ?)", room, number, id, mark, upTo, body);
      this.sql.run("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, NULL, NULL)", room, kind, number, upTo, now);
      return number;
    });
  }

  /** Marks the room, which then refuses a refill for good. With `erasing`, the first step of that makes space for it. */
  close(room: string, kind: RoomKind, { why, proof = "" }: Closure, now: number, erasing: boolean): Promise<void> {
    return this.write(() => {
      if (erasing) this.dropNewest(room);
      const { head = 0, bytes = 0 } = this.room(room) ?? {};
      const query = "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, NULLIF(?, ''))";
      this.sql.run(query, room, kind, head, bytes, now, why, proof);
    });
  }

  noteVisit(room: string, now: number): Promise<void> {
    return this.write(() => this.sql.run("UPDATE rooms SET writtenAt = ? WHERE id = ?", now, room));
  }

  /** Erases the envelopes, newest first, so that what a crash leaves is a whole room with fewer of them. */
  async empty(room: string): Promise<void> {
    while (this.room(room)?.head) await this.write(() => this.dropNewest(room));
  }

  async erase(room: string): Promise<void> {
    await this.empty(room);
    await this.write(() => this.sql.run("DELETE FROM rooms WHERE id = ?", room));
  }

  /** The rooms that may be due for erasing: tables and copies that are idle since then, and closed ones with envelopes. */
  idleSince(tables: number, copies: number): string[] {
    const query = `SELECT id FROM rooms WHERE CASE WHEN closed IS NOT NULL THEN head > 0
      ELSE kind = 'table' AND writtenAt <= ? OR kind = 'own' AND writtenAt <= ? END`;
    return this.read<{ id: string }>(query, tables, copies).map(({ id }) => id);
  }

  private dropNewest(room: string): void {
    const { head = 0, bytes = 0 } = this.room(room) ?? {};
    const query = "SELECT number, upTo FROM envelopes WHERE room = ? AND number >= ? AND number < ? ORDER BY number";
    const before = this.read<{ number: number; upTo: number }>(query, room, head - PAGE_ROWS, head);
    const last = before.find(({ upTo }) => bytes - upTo <= ERASED_AT_ONCE) ?? before.at(-1) ?? { number: 0, upTo: 0 };
    this.sql.run("DELETE FROM envelopes WHERE room = ? AND number > ?", room, last.number);
    this.sql.run("UPDATE rooms SET head = ?, bytes = ? WHERE id = ?", last.number, last.upTo, room);
  }

  private isReady(): boolean {
    return (this.hasTables ||= this.sql.all("SELECT 1 FROM sqlite_master WHERE name = 'envelopes'").length > 0);
  }

  private read<Row>(query: string, ...values: (string | number)[]): Row[] {
    return this.isReady() ? this.sql.all<Row>(query, ...values) : [];
  }

  private async write<T>(work: () => T): Promise<T> {
    if (!this.isCurrent) await this.sql.write(() => this.makeCurrent());
    this.isCurrent = true;
    return this.sql.write(work);
  }

  private makeCurrent(): void {
    for (const table of SCHEMA) this.sql.run(table);
    const hasProof = this.sql.all("SELECT 1 FROM sqlite_master WHERE name = 'rooms' AND sql LIKE '%proof%'").length > 0;
    if (!hasProof) this.sql.run(ADD_PROOF);
  }
}
