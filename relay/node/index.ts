import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket as TcpSocket } from "node:net";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { DAY, HOUR, householdOf, keepsCopies, longestMessage, type Quota, readLimits, withNewRoom } from "../limits";
import { newVisitor, Room, type Socket } from "../room";
import { HEALTH_PATH, HEALTHY, roomIn, SECRET_PATH } from "../routes";
import { answerAboutSecret } from "../secret-cookie";
import { Store } from "../store";
import { openSqlite } from "./sqlite";

const HEARTBEAT = 30_000;
/** A phone this far behind has stopped reading. It catches up when it is back. */
const MOST_UNSENT = 4 * 2 ** 20;
const GOING_AWAY = 1001;

/** The relay's part of an HTTP server. `path` is taken from the app's start page. */
export interface Relay {
  answer: (path: string, request: IncomingMessage, response: ServerResponse) => void;
  upgrade: (path: string, request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  /** Finishes the writes under way, and closes the sockets and the file. */
  close: () => Promise<void>;
}

interface OpenRoom {
  room: Room;
  sockets: Set<Socket>;
}

/** `settings` are environment variables: the limits, `RELAY_COPIES` and `TRUST_PROXY`. */
export function startRelay(dataDir: string, settings: Record<string, string | undefined> = {}): Relay {
  const limits = readLimits(settings);
  const copies = keepsCopies(settings);
  const sql = openSqlite(dataDir, limits.totalBytes);
  const store = new Store(sql);
  const server = new WebSocketServer({ noServer: true, maxPayload: longestMessage(limits) });
  const rooms = new Map<string, OpenRoom>();
  const newRooms = new Map<string, number[]>();
  /** How much each socket had sent when it was last pinged. */
  const heard = new WeakMap<WebSocket, { stream: TcpSocket; bytes: number }>();
  let reportedAt = 0;
  let closing: Promise<void> | undefined;

  function report(error: unknown): void {
    // A full disk fails every write, and the log may be on the same disk.
    if (Date.now() - reportedAt < 60_000) return;
    reportedAt = Date.now();
    console.error(`The relay could not use its file in ${dataDir}: ${String(error)}`);
  }

  function admit(address: string, quota: Quota): boolean {
    const key = `${quota} ${address}`;
    const times = withNewRoom(newRooms.get(key) ?? [], Date.now(), limits[quota]);
    if (times) newRooms.set(key, times);
    return times !== undefined;
  }

  function open(id: string): OpenRoom {
    const sockets = new Set<Socket>();
    const opened = rooms.get(id) ?? {
      sockets,
      room: new Room(id, { limits, keepsCopies: copies, store, admit, report, sockets: () => sockets }),
    };
    rooms.set(id, opened);
    return opened;
  }

  function forgetIfEmpty(id: string, opened: OpenRoom): void {
    void opened.room.inTurn(() => void (opened.sockets.size === 0 && rooms.get(id) === opened && rooms.delete(id)));
  }

  function addressOf({ headers, socket }: IncomingMessage): string {
    // Only the last entry is the proxy's own word.
    const forwarded = settings.TRUST_PROXY === "1" && headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim();
    return householdOf(forwarded || (socket.remoteAddress ?? ""));
  }

  function join(id: string, client: WebSocket, request: IncomingMessage): void {
    const opened = open(id);
    const { room, sockets } = opened;
    const socket: Socket = {
      visitor: newVisitor(addressOf(request)),
      send: (text) => (client.bufferedAmount > MOST_UNSENT ? client.terminate() : client.send(text)),
      close: () => client.close(),
    };
    sockets.add(socket);
    room.opened(socket);
    client.on("message", (data: Buffer, isBinary) => {
      if (!closing) void room.received(socket, isBinary ? data : data.toString());
    });
    heard.set(client, { stream: request.socket, bytes: -1 });
    // A close always follows.
    client.on("error", () => undefined);
    client.on("close", () => {
      room.closed(socket);
      sockets.delete(socket);
      forgetIfEmpty(id, opened);
    });
  }

  /** Any byte will do as an answer, since a pong queues behind a long envelope on a slow network. */
  function dropSilent(): void {
    for (const client of server.clients) {
      const last = heard.get(client);
      if (!last || last.bytes === last.stream.bytesRead) client.terminate();
      else client.ping();
      if (last) last.bytes = last.stream.bytesRead;
    }
  }

  async function sweep(): Promise<void> {
    for (const [address, times] of newRooms) if (Date.now() - (times.at(-1) ?? 0) > HOUR) newRooms.delete(address);
    for (const id of store.idleSince(Date.now() - limits.tableDays * DAY, Date.now() - limits.copyDays * DAY)) {
      if (closing) return;
      const opened = open(id);
      await opened.room.expire().finally(() => forgetIfEmpty(id, opened));
    }
  }

  const soonest = Math.min(limits.tableDays, limits.stoppedDays, limits.copyDays) * DAY;
  const timers = [
    setInterval(dropSilent, HEARTBEAT),
    setInterval(() => void sweep().catch(report), Math.min(soonest / 2, HOUR)),
  ];
  sweep().catch(report);

  async function answerForCookie(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ""] = (request.url ?? "").split("?");
    const header = (name: string): string | undefined => request.headers[name]?.toString();
    const { status, headers, body } = await answerAboutSecret(
      { method: request.method, path, header, body: request },
      copies,
    );
    for (const [name, value] of headers) response.appendHeader(name, value);
    response.writeHead(status).end(body);
  }

  async function close(): Promise<void> {
    timers.forEach(clearInterval);
    await Promise.all([...rooms.values()].map(({ room }) => room.inTurn(() => undefined)));
    for (const client of server.clients) client.close(GOING_AWAY);
    const impatience = setTimeout(() => server.clients.forEach((client) => client.terminate()), 500);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(impatience);
    sql.close();
  }

  return {
    answer(path, request, response) {
      if (closing) response.writeHead(503).end();
      else if (path === HEALTH_PATH) response.writeHead(200, HEALTHY.headers).end(HEALTHY.body);
      else if (path === SECRET_PATH) answerForCookie(request, response).catch(() => response.destroy());
      else response.writeHead(roomIn(path) ? 426 : 404).end();
    },
    upgrade(path, request, stream, head) {
      const id = roomIn(path);
      if (!id || closing) stream.destroy();
      else server.handleUpgrade(request, stream, head, (client) => join(id, client, request));
    },
    close: () => (closing ??= close()),
  };
}
