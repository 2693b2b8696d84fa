import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Closing, RoomKind } from "../lib/sync/transport/messages";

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
  writtenAt: number;
  closed: Closing | null;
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

/** About what a row and its indexes take besides the body, so that tiny envelopes fill a room too. */
export const ROW_BYTES = 256;
const PAGE_ROWS = 200;
const PAGE_BYTES = 256 * 1024;

/** Rooms in SQLite: all of them on Node, and one in each Durable Object. */
export class Store {
  /** The first write makes the tables, so that a knock on an empty Durable Object stores nothing. */
  protected hasTables = false;

  constructor(private readonly sql: Sql) {}

  room(room: string): RoomRecord | undefined {
    return this.read<RoomRecord>("SELECT kind, head, bytes, writtenAt, closed FROM rooms WHERE id = ?", room)[0];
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
      this.sql.run("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, NULL)", room, kind, number, upTo, now);
      return number;
    });
  }

  /** Leaves only a marker, which refuses a refill. */
  close(room: string, kind: RoomKind, why: Closing, now: number): Promise<void> {
    return this.write(() => {
      this.sql.run("DELETE FROM envelopes WHERE room = ?", room);
      this.sql.run("REPLACE INTO rooms VALUES (?, ?, 0, 0, ?, ?)", room, kind, now, why);
    });
  }

  erase(room: string): Promise<void> {
    return this.write(() => {
      this.sql.run("DELETE FROM envelopes WHERE room = ?", room);
      this.sql.run("DELETE FROM rooms WHERE id = ?", room);
    });
  }

  tablesIdleSince(moment: number): string[] {
    const query = "SELECT id FROM rooms WHERE kind = 'table' AND closed IS NULL AND writtenAt <= ?";
    return this.read<{ id: string }>(query, moment).map(({ id }) => id);
  }

  private isReady(): boolean {
    return (this.hasTables ||= this.sql.all("SELECT 1 FROM sqlite_master WHERE name = 'envelopes'").length > 0);
  }

  private read<Row>(query: string, ...values: (string | number)[]): Row[] {
    return this.isReady() ? this.sql.all<Row>(query, ...values) : [];
  }

  private async write<T>(work: () => T): Promise<T> {
    if (!this.isReady()) await this.sql.write(() => SCHEMA.forEach((table) => this.sql.run(table)));
    return this.sql.write(work);
  }
}
