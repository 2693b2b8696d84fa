import { mkdirSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import type { Sql } from "../store";

const PAGE_SIZE = 4096;
/** Erasing a large room makes the log as large, and it would otherwise stay so. */
const LOG_BYTES = 8 * 2 ** 20;

interface Write {
  /** Gives what to do once it is committed. */
  work: () => () => void;
  reject: (error: unknown) => void;
}

/** The relay's file in a folder. SQLite itself keeps it under `mostBytes`, and fails a write as on a full disk. */
export function openSqlite(folder: string, mostBytes: number): Sql & { close: () => void } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const db = new Database(path.join(folder, "relay.sqlite"));
  db.exec(`
    PRAGMA busy_timeout = 2000;
    PRAGMA page_size = ${PAGE_SIZE};
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA journal_size_limit = ${LOG_BYTES};
    PRAGMA secure_delete = ON;
    PRAGMA max_page_count = ${Math.ceil(mostBytes / PAGE_SIZE)};
  `);

  const statements = new Map<string, Database.Statement>();
  function prepared(query: string): Database.Statement {
    const statement = statements.get(query) ?? db.prepare(query);
    statements.set(query, statement);
    return statement;
  }

  function commit(writes: Write[]): void {
    try {
      db.exec("BEGIN IMMEDIATE");
      const done = writes.map(({ work }) => work());
      db.exec("COMMIT");
      for (const resolve of done) resolve();
    } catch (error) {
      if (db.inTransaction) db.exec("ROLLBACK");
      // A statement that has failed may be left half run.
      statements.clear();
      // One room's failure must not be another's.
      if (writes.length > 1) for (const write of writes) commit([write]);
      else writes[0]?.reject(error);
    }
  }

  // Writes that come together share one wait for the disk.
  const due: Write[] = [];
  return {
    all: <Row>(query: string, ...values: unknown[]) => prepared(query).all(values) as Row[],
    run: (query, ...values) => void prepared(query).run(values),
    write: (work) =>
      new Promise((resolve, reject) => {
        if (due.length === 0) setImmediate(() => commit(due.splice(0)));
        due.push({ work: () => resolve.bind(null, work()), reject });
      }),
    close() {
      try {
        // Leaves one whole file to copy. With no space for that, the log stays beside it.
        db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // Nothing is lost.
      }
      db.close();
    },
  };
}
