// The relay on Cloudflare. The app's own files are static assets, and get here only when one is missing.
import { digest, PING, PONG } from "../../lib/sync/transport/messages";
import { HOUR, householdOf, keepsCopies, type Quota, readLimits, withNewRoom } from "../limits";
import { newVisitor, Room, type Socket, type Visitor } from "../room";
import { HEALTH_PATH, HEALTHY, RELAY_PATH, roomIn, SECRET_PATH } from "../routes";
import { answerAboutSecret } from "../secret-cookie";
import { Store } from "../store";
import {
  type Env,
  type ObjectState,
  type SleepingSocket,
  WebSocketPair,
  WebSocketRequestResponsePair,
} from "./platform";

/** A tab in the background may send its heartbeat only once a minute. */
const LONGEST_SILENCE = 180_000;

/** Cloudflare's own 404 would get the headers of the files beside it, and a browser would keep it for a year. */
async function notFound(request: Request, env: Env): Promise<Response> {
  const page = await env.ASSETS.fetch(new URL("/404.html", request.url));
  const headers = new Headers(page.headers);
  headers.set("Cache-Control", "no-store");
  headers.delete("ETag");
  return new Response(page.body, { status: 404, headers });
}

async function answerForCookie(request: Request, env: Env): Promise<Response> {
  const header = (name: string): string | null => request.headers.get(name);
  const asked = {
    method: request.method,
    path: SECRET_PATH,
    header,
    body: request.body as AsyncIterable<Uint8Array> | null,
  };
  const { body, ...answer } = await answerAboutSecret(asked, keepsCopies(env));
  return new Response(body, answer);
}

export default {
  fetch(request: Request, env: Env): Promise<Response> | Response {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(RELAY_PATH)) return notFound(request, env);
    // A slip in a limit fails the health check too, and is named in the log.
    readLimits(env);
    keepsCopies(env);
    if (pathname === HEALTH_PATH) return new Response(HEALTHY.body, { headers: HEALTHY.headers });
    if (pathname === SECRET_PATH) return answerForCookie(request, env);
    const id = roomIn(pathname);
    if (!id) return new Response(null, { status: 404 });
    if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") return new Response(null, { status: 426 });
    return env.ROOMS.getByName(id).fetch(request);
  },
};

class ObjectStore extends Store {
  constructor(
    private readonly storage: ObjectState["storage"],
    onWrite: () => void,
  ) {
    super({
      all: <Row>(query: string, ...values: unknown[]) => storage.sql.exec(query, ...values).toArray() as Row[],
      run: (query, ...values) => void storage.sql.exec(query, ...values),
      // Cloudflare holds back all that an object sends until its writes are on disk.
      write(work) {
        onWrite();
        return Promise.resolve(storage.transactionSync(work));
      },
    });
  }

  /** Even empty tables are paid for. */
  override async erase(): Promise<void> {
    this.hasTables = this.isCurrent = false;
    await this.storage.deleteAll();
  }
}

/** One room. It hibernates between messages, with its sockets open. */
export class RoomObject {
  private readonly store: Store;
  private readonly sockets = new WeakMap<SleepingSocket, Socket>();
  private room: Room | undefined;
  /** Only a write can make the alarm due sooner. */
  private alarmChecked = false;

  constructor(
    private readonly state: ObjectState,
    private readonly env: Env,
  ) {
    this.store = new ObjectStore(state.storage, () => (this.alarmChecked = false));
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  fetch(request: Request): Response {
    const id = roomIn(new URL(request.url).pathname) ?? "";
    const room = this.roomWith(id);
    // A sleeping room has no timer to find dead sockets with, so it looks when someone comes.
    for (const client of this.state.getWebSockets()) {
      const socket = this.socketOf(client);
      const pinged = this.state.getWebSocketAutoResponseTimestamp(client)?.getTime() ?? 0;
      const heard = Math.max(pinged, socket.visitor.allowance.at);
      if (socket.visitor.member && Date.now() - heard > LONGEST_SILENCE) room.dismiss(socket);
    }
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.state.acceptWebSocket(ours, [id]);
    // There are few enough addresses to try them all against a hash with no salt.
    const household = householdOf(request.headers.get("CF-Connecting-IP") ?? "");
    ours.serializeAttachment(newVisitor(digest(`${this.env.VERSION.id} ${household}`)));
    room.opened(this.socketOf(ours));
    return new Response(null, { status: 101, webSocket: theirs } as ResponseInit);
  }

  async webSocketMessage(client: SleepingSocket, data: unknown): Promise<void> {
    const room = this.roomOf(client);
    await room.received(this.socketOf(client), data);
    if (!this.alarmChecked) await this.keepAlarm(room);
  }

  webSocketClose(client: SleepingSocket): void {
    this.roomOf(client).dismiss(this.socketOf(client));
  }

  webSocketError(client: SleepingSocket): void {
    this.webSocketClose(client);
  }

  async alarm(): Promise<void> {
    const [id] = this.store.idleSince(Date.now(), Date.now());
    if (!id) return;
    const room = this.roomWith(id);
    await room.expire();
    await this.keepAlarm(room);
  }

  /** Moving the alarm at every write would cost a row each time, so it goes off early and is set again. */
  private async keepAlarm(room: Room): Promise<void> {
    this.alarmChecked = true;
    const at = room.expiresAt();
    if (at === undefined) return;
    if (at < ((await this.state.storage.getAlarm()) ?? Infinity)) await this.state.storage.setAlarm(at);
  }

  private roomOf(client: SleepingSocket): Room {
    return this.room ?? this.roomWith(this.state.getTags(client)[0] ?? "");
  }

  private roomWith(id: string): Room {
    return (this.room ??= new Room(id, {
      limits: readLimits(this.env),
      keepsCopies: keepsCopies(this.env),
      store: this.store,
      sockets: () => this.state.getWebSockets().map((client) => this.socketOf(client)),
      admit: async (address, quota) =>
        (await this.env.ADDRESSES.getByName(address).fetch(`http://address/${quota}`)).ok,
      report: (error) => console.error(`The relay could not use its storage: ${String(error)}`),
    }));
  }

  private socketOf(client: SleepingSocket): Socket {
    const known = this.sockets.get(client);
    if (known) return known;
    let visitor = client.deserializeAttachment() as Visitor;
    const socket: Socket = {
      get visitor() {
        return visitor;
      },
      set visitor(next) {
        client.serializeAttachment((visitor = next));
      },
      send: (text) => void (client.readyState === WebSocket.OPEN && client.send(text)),
      close: () => void (client.readyState !== WebSocket.CLOSED && client.close(1000)),
    };
    this.sockets.set(client, socket);
    return socket;
  }
}

/** Counts one address's new rooms, and forgets them an hour after the last. */
export class AddressObject {
  constructor(
    private readonly state: ObjectState,
    private readonly env: Env,
  ) {}

  async fetch(request: Request): Promise<Response> {
    const { storage } = this.state;
    const quota = new URL(request.url).pathname.slice(1) as Quota;
    const times = withNewRoom((await storage.get<number[]>(quota)) ?? [], Date.now(), readLimits(this.env)[quota]);
    if (times) await Promise.all([storage.put(quota, times), storage.setAlarm(Date.now() + HOUR)]);
    return new Response(null, { status: times ? 204 : 429 });
  }

  alarm(): Promise<void> {
    return this.state.storage.deleteAll();
  }
}
