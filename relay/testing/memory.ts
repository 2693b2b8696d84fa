import Database from "libsql";
import { type Invitation, keysOf } from "../../lib/sync/transport/invitation";
import { unseal } from "../../lib/sync/transport/keys";
import { keepsCopies, readLimits } from "../limits";
import { newVisitor, Room, type Socket } from "../room";
import { roomIn } from "../routes";
import { Store } from "../store";

/** No phone ever waits for its pace. */
const UNPACED = { RELAY_MESSAGES_PER_SECOND: "1e9", RELAY_BURST: "1e9" };
const TABLES = ["rooms", "envelopes"];

type Copy = Record<string, unknown>[][];

/**
 * The real rooms and store, with SQLite in memory and messages passed as promises. Put its `WebSocket` in place of the
 * global one, and give each phone an `address` of its own.
 */
export function memoryRelay(settings: Record<string, string> = {}) {
  const limits = readLimits({ ...UNPACED, ...settings });
  const db = new Database(":memory:");
  const statements = new Map<string, Database.Statement>();
  function prepared(query: string) {
    const statement = statements.get(query) ?? db.prepare(query);
    statements.set(query, statement);
    return statement;
  }
  const store = new Store({
    all: <Row>(query: string, ...values: unknown[]) => prepared(query).all(values) as Row[],
    run: (query, ...values) => void prepared(query).run(values),
    write: async (work) => work(),
  });
  // The first write makes the tables.
  const ready = store.noteVisit("", 0);
  const rooms = new Map<string, { room: Room; sockets: Set<Socket> }>();
  const open = new Set<MemorySocket>();
  const offline = new Set<string>();
  const pending = new Set<Promise<unknown>>();
  const faults: unknown[] = [];
  let messages = 0;

  function later(work: () => unknown) {
    const done = ready.then(work).finally(() => pending.delete(done));
    pending.add(done);
  }

  function roomAt(id: string) {
    const sockets = new Set<Socket>();
    const host = { limits, store, keepsCopies: keepsCopies(settings), sockets: () => sockets, admit: () => true };
    const place = rooms.get(id) ?? {
      sockets,
      room: new Room(id, { ...host, report: (error) => void faults.push(error) }),
    };
    rooms.set(id, place);
    return place;
  }

  class MemorySocket {
    onopen: (() => void) | null = null;
    onclose: (() => void) | null = null;
    onmessage: ((event: { data: string }) => void) | null = null;
    readonly phone: string;
    private readonly place: ReturnType<typeof roomAt>;
    private readonly far: Socket = {
      visitor: newVisitor(""),
      send: (data) => this.pass(() => this.onmessage?.({ data })),
      close: () => later(() => this.cut()),
    };

    constructor(url: string) {
      const { hostname, pathname } = new URL(url);
      this.phone = hostname;
      this.place = roomAt(roomIn(pathname) ?? "");
      open.add(this);
      this.place.sockets.add(this.far);
      later(() => (offline.has(hostname) ? this.cut() : open.has(this) && this.onopen?.()));
    }

    send(text: string) {
      this.pass(() => this.place.room.received(this.far, text));
    }

    close() {
      later(() => this.cut());
    }

    /** What is on its way is lost. */
    cut() {
      if (!open.delete(this)) return;
      this.place.room.closed(this.far);
      this.place.sockets.delete(this.far);
      this.onclose?.();
    }

    private pass(deliver: () => unknown) {
      messages++;
      later(() => open.has(this) && deliver());
    }
  }

  async function settled() {
    await ready;
    while (pending.size > 0) await Promise.all(pending);
    if (faults.length > 0) throw faults[0];
  }

  async function restore(copy: Copy) {
    for (const socket of open) socket.cut();
    await settled();
    TABLES.forEach((table, index) => {
      db.exec(`DELETE FROM ${table}`);
      for (const row of copy[index] ?? []) {
        const values = Object.values(row);
        prepared(`INSERT INTO ${table} VALUES (${values.map(() => "?").join()})`).run(values);
      }
    });
  }

  return {
    WebSocket: MemorySocket as unknown as typeof WebSocket,
    /** What to give a phone's connections as `relay`. */
    address: (phone: string) => `http://${phone}/relay/`,
    /** A phone that is back waits for its next attempt, unless it is told to `reconnect`. */
    setOnline(phone: string, online: boolean) {
      const name = phone.toLowerCase();
      if (online) return void offline.delete(name);
      offline.add(name);
      for (const socket of open) if (socket.phone === name) socket.cut();
    },
    /** Resolves when no message is on its way. A phone may still be saving the last one. */
    settled,
    /** How many messages have been sent, either way. */
    get messages() {
      return messages;
    },
    copy: (): Copy => TABLES.map((table) => prepared(`SELECT * FROM ${table}`).all([]) as Copy[number]),
    /** Cuts every socket, and goes back to a `copy`. */
    restore,
    empty: () => restore([]),
    /** All that a room holds, unsealed. */
    contents(invitation: Invitation): unknown[] {
      const keys = keysOf(invitation);
      const rows = prepared("SELECT body FROM envelopes WHERE room = ? ORDER BY number").all([invitation.roomId]);
      return (rows as { body: string }[]).map(({ body }) => unseal(keys, "envelope", body));
    },
    async close() {
      for (const socket of open) socket.cut();
      await settled();
      db.close();
    },
  };
}
