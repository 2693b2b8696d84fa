import "fake-indexeddb/auto";
import Dexie, { type DBCore, type ObservabilitySet } from "dexie";
import { memoryRelay } from "../../../relay/testing/memory";
import type { Result } from "../../result";
import { webStorage } from "../../storage/testing/web-storage";
import type { Invitation } from "../transport/invitation";
import type * as App from "./app";
import { startApp } from "./start-app";

// Phones and a relay in one process, on a clock that only a test moves. Each phone runs the app's own code, with its
// own database, small values and sockets. With one seed, all ids and secrets come out the same.

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

function seeded(seed: number) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

// Dexie may have been loaded before there was any.
Dexie.dependencies.indexedDB = indexedDB;

let databases = 0;

/** Dexie for one phone: it opens that phone's database, and hears of no other's commits. */
function dexieFor(indexedDB: IDBFactory, name: string, made: (db: Dexie) => Dexie) {
  type Listener = (parts: ObservabilitySet) => void;
  const listeners = new Map<Listener, Listener>();
  const on = (event: "storagemutated", listener: Listener) => {
    const filtered: Listener = (parts) => {
      if (Object.keys(parts).some((part) => part.includes(`/${name}/`))) listener(parts);
    };
    listeners.set(listener, filtered);
    Dexie.on(event, filtered);
  };
  on.storagemutated = {
    unsubscribe: (listener: Listener) => Dexie.on.storagemutated.unsubscribe(listeners.get(listener) ?? listener),
  };
  return new Proxy(Dexie, {
    construct: (_, [, options]) => made(new Dexie(name, { ...options, indexedDB, IDBKeyRange })),
    get: (_, key) => (key === "on" ? on : Reflect.get(Dexie, key)),
  });
}

const START = new Date(2026, 11, 18, 18).getTime();
/** Long enough for a phone that has been offline to try again, and for phones to compare what they have read. */
const A_WHILE = 18_000;

export function newWorld(seed = 1, settings: Record<string, string> = {}) {
  const relay = memoryRelay(settings);
  const random = seeded(seed);
  const timers = new Map<number, { due: number; run: () => void }>();
  const phones: Phone[] = [];
  let [now, timerIds, working] = [START, 0, 0];

  class WorldDate extends Date {
    constructor(...parts: unknown[]) {
      super(...((parts.length > 0 ? parts : [now]) as [number]));
    }
    static override now = () => now;
  }
  const crypto = { getRandomValues: (bytes: Uint8Array) => (bytes.set(bytes.map(() => random() * 256)), bytes) };
  const shared = {
    navigator: {},
    addEventListener() {},
    removeEventListener() {},
    setTimeout: (run: () => void, wait = 0) => (timers.set(++timerIds, { due: now + wait, run }), timerIds),
    clearTimeout: (id: number) => timers.delete(id),
    Date: WorldDate,
    Math: Object.create(Math, { random: { value: random } }),
    crypto,
    globalThis: { crypto },
  };

  /** Counts the transactions that are under way. */
  function track(db: Dexie) {
    const create = (core: DBCore): DBCore => ({
      ...core,
      transaction(...options) {
        const transaction = core.transaction(...options);
        working++;
        for (const end of ["complete", "abort"]) (transaction as IDBTransaction).addEventListener(end, () => working--);
        return transaction;
      },
    });
    return db.use({ stack: "dbcore", create });
  }

  /** Waits for every database and socket, with the clock standing still. */
  async function idle() {
    for (let quiet = 0, timed = false; !timed || quiet < 3;) {
      // Dexie starts a live query from a real timer.
      if (quiet === 2 && !timed) timed = await new Promise((resolve) => setTimeout(resolve, 0, true));
      const before = relay.messages;
      await relay.settled();
      await new Promise(setImmediate);
      if (working > 0 || relay.messages !== before) [quiet, timed] = [0, false];
      else quiet++;
    }
  }

  /** Lets this much time pass. Timers that are due within a tenth of it go off together. */
  async function pass(time: number) {
    const end = now + time;
    for (await idle(); ; await idle()) {
      const next = Math.min(...[...timers.values()].map(({ due }) => due));
      if (next > end) break;
      now = Math.min(next > now ? Math.ceil(next + time / 10) : now, end);
      for (const [id, { due, run }] of [...timers]) if (due <= now && timers.delete(id)) run();
    }
    now = end;
  }

  function phone(name: string, indexedDB = new IDBFactory(), localStorage = webStorage()) {
    const database = `phone-${++databases}`;
    const opened: Dexie[] = [];
    const sessions = new Map<string, App.Session>();
    const env = { APP_VERSION: "1" };
    let stop: (() => void) | undefined;
    /** What happens to each message on its way to this phone. */
    let filter = (text: string) => text;

    class PhoneSocket extends relay.WebSocket {
      constructor(url: string) {
        super(url);
        let listener: ((event: { data: string }) => void) | null;
        const hear = ({ data }: { data: string }) => listener?.({ data: filter(data) });
        Object.defineProperty(this, "onmessage", { get: () => hear, set: (given) => (listener = given) });
      }
    }

    function load() {
      const made = (db: Dexie) => (opened.push(db), track(db));
      const own = { localStorage, sessionStorage: webStorage(), process: { env }, WebSocket: PhoneSocket };
      return startApp({ ...shared, ...own }, dexieFor(indexedDB, database, made));
    }

    const self = {
      name,
      database,
      indexedDB,
      app: load(),
      online: true,
      get isOpen() {
        return stop !== undefined;
      },
      session(room: string): App.Session {
        const session = sessions.get(room) ?? new self.app.Session(room, relay.address(name));
        sessions.set(room, session);
        return session;
      },
      /** Opens the app, on no screen in particular. */
      open() {
        stop ??= self.app.followRooms(self.session);
      },
      close() {
        stop?.();
        stop = undefined;
        for (const session of sessions.values()) session.stop();
        sessions.clear();
      },
      /** Closes the app, and opens a later version of it. */
      async update() {
        self.close();
        env.APP_VERSION += "+";
        self.app = load();
        valueOf(await self.app.open());
        self.open();
      },
      setOnline(online: boolean) {
        self.online = online;
        relay.setOnline(name, online);
      },
      intercept: (change: (text: string) => string) => void (filter = change),
      read: async <T>(query: App.Query<T>) => valueOf(await self.app.read(query)),
      end() {
        self.close();
        for (const db of opened) db.close();
      },
    };
    self.app.phoneName.set(name);
    phones.push(self);
    return self;
  }
  type Phone = { end: () => void };

  return {
    relay,
    random,
    phone,
    pass,
    now: () => now,
    isClosed: ({ roomId }: Invitation) => relay.copy()[0]?.some(({ id, closed }) => id === roomId && closed),
    /** Sends anything at all to a room, as a faulty phone might. */
    async put(invitation: Invitation, content: unknown) {
      const ignore = async () => {};
      const options = { invitation, cursor: null, relay: relay.address("faulty"), onPage: ignore, onLost: ignore };
      const connection = new (phone("faulty").app.RoomConnection)(options);
      const sent = connection.send(content);
      await pass(10);
      valueOf(await sent);
      connection.disconnect();
    },
    /** Moves the clock with every timer, as when all phones sleep. */
    skip(time: number) {
      now += time;
      for (const timer of timers.values()) timer.due += time;
    },
    /** Lets the phones finish all that they do by themselves. */
    settle: () => pass(A_WHILE),
    async end() {
      await idle();
      for (const each of phones) each.end();
      await relay.close();
    },
  };
}

export type World = ReturnType<typeof newWorld>;
