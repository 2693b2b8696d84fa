import {
  type Allowance,
  digest,
  type Message,
  numberAt,
  type PhoneMessage,
  PING,
  PONG,
  readPhoneMessage,
  refilled,
  type Refusal,
  type RelayMessage,
  type Role,
  roomIdOf,
  type RoomKind,
} from "../lib/sync/transport/messages";
import { HOUR, type Limits, longestMessage } from "./limits";
import { type RoomRecord, ROW_BYTES, type Store } from "./store";

type Page = Message<"page">;

/** A socket that has shown its token. */
interface Member {
  id: string;
  kind: RoomKind;
  role: Role;
  here: string | null;
  /** The number of the last envelope sent to it. */
  read: number;
  /** Whether it has asked for the next page. */
  waiting: boolean;
}

/** All that is known of a socket. It is plain data, since a room that hibernates loses its memory. */
export interface Visitor {
  address: string;
  allowance: Allowance;
  member?: Member;
  gone?: true;
}

export interface Socket {
  /** Changed only by assigning a new value. */
  visitor: Visitor;
  send: (text: string) => void;
  close: () => void;
}

export interface Host {
  limits: Limits;
  store: Store;
  /** This room's sockets, the same object for each every time. */
  sockets: () => Iterable<Socket>;
  /** Counts a new room against an address, and says whether it is allowed. */
  admit: (address: string) => Promise<boolean> | boolean;
  /** Told of a fault in the storage. The error holds nothing that a phone sent. */
  report: (error: unknown) => void;
}

export function newVisitor(address: string): Visitor {
  return { address, allowance: { left: 0, at: 0 } };
}

export function keptFor(limits: Limits): number {
  return limits.tableDays * 24 * HOUR;
}

/** A mailbox for sealed envelopes. It knows nothing of what is in them. */
export class Room {
  private readonly deadlines = new Map<Socket, ReturnType<typeof setTimeout>>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly host: Host,
  ) {}

  opened(socket: Socket): void {
    const wait = this.host.limits.tokenSeconds * 1000;
    const deadline = setTimeout(() => this.turnAway(socket, "too-slow"), wait);
    this.deadlines.set(socket, deadline);
  }

  /** `data` is text, or else junk. */
  async received(socket: Socket, data: unknown): Promise<void> {
    if (socket.visitor.gone) return;
    const { messagesPerSecond, burst } = this.host.limits;
    const { left, at } = refilled(socket.visitor.allowance, Date.now(), messagesPerSecond, burst);
    if (left < 1) return this.turnAway(socket, "too-fast");
    socket.visitor = { ...socket.visitor, allowance: { left: left - 1, at } };
    if (data === PING) return socket.send(PONG);
    // Cloudflare lets 32 MB through.
    if (typeof data === "string" && data.length > longestMessage(this.host.limits))
      return this.turnAway(socket, "too-large");
    const message = readPhoneMessage(data);
    if (!message.ok) return this.turnAway(socket, message.error);
    await this.inTurn(() => this.handle(socket, message.value)).catch((error: unknown) => {
      this.host.report(error);
      this.dismiss(socket);
    });
  }

  closed(socket: Socket): void {
    const { member, gone } = socket.visitor;
    this.endDeadline(socket);
    if (gone) return;
    socket.visitor = { ...socket.visitor, gone: true };
    if (member) this.tellOthers(socket, { type: "gone", id: member.id });
  }

  dismiss(socket: Socket): void {
    this.closed(socket);
    socket.close();
  }

  /** Erases a table that nobody has written to for too long. */
  expire(): Promise<void> {
    return this.inTurn(async () => {
      const at = this.expiresAt();
      if (at === undefined || Date.now() < at) return;
      await this.host.store.erase(this.id);
      // They come back, and find their cursors lost.
      for (const [socket] of this.members()) this.dismiss(socket);
    });
  }

  expiresAt(): number | undefined {
    const record = this.record();
    return record?.kind === "table" && !record.closed ? record.writtenAt + keptFor(this.host.limits) : undefined;
  }

  /** One thing at a time, since a write waits for the disk. Resolves when all work so far is done. */
  inTurn(work: () => Promise<void> | void): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private record(): RoomRecord | undefined {
    return this.host.store.room(this.id);
  }

  private async handle(socket: Socket, message: PhoneMessage): Promise<void> {
    const { member, gone } = socket.visitor;
    if (gone) return;
    if (message.type === "hello") return member ? this.turnAway(socket, "junk") : this.welcome(socket, message);
    if (!member) return this.turnAway(socket, "wrong-token");
    if (message.type === "more") return this.sendPage(socket, { ...member, waiting: true }, this.record()?.head ?? 0);
    if (message.type === "here") return this.introduce(socket, { ...member, here: message.body });

    const id = message.type === "put" ? message.id : undefined;
    const reason = member.role === "watch" ? "watch-only" : await this.write(socket, member, message);
    if (reason) this.tell(socket, { type: "refused", reason, id });
  }

  private welcome(socket: Socket, { kind, role, token, other, self, cursor }: Message<"hello">): void {
    const proved = role === "score" ? roomIdOf(kind, digest(token), other) : roomIdOf(kind, other, digest(token));
    if (proved !== this.id) return this.turnAway(socket, "wrong-token");
    const { closed, head = 0 } = this.record() ?? {};
    if (closed) return this.turnAway(socket, closed);

    const id = digest(self);
    for (const [earlier, member] of this.members()) {
      if (member.id !== id) continue;
      // The same phone is back, so the others need not hear that it left.
      earlier.visitor = { ...earlier.visitor, gone: true };
      earlier.close();
    }
    const peers = this.members().map(([, { id, role, here }]) => ({ id, role, here }));
    const { socketsPerRoom, envelopeBytes, messagesPerSecond, burst } = this.host.limits;
    if (peers.length >= socketsPerRoom) return this.turnAway(socket, "crowded");

    this.endDeadline(socket);
    const lost = cursor !== null && this.host.store.cursorAt(this.id, numberAt(cursor)) !== cursor;
    const member = { id, kind, role, here: null, read: lost ? 0 : numberAt(cursor), waiting: true };
    this.tell(socket, { type: "welcome", lost, peers, limits: { envelopeBytes, messagesPerSecond, burst } });
    this.introduce(socket, member);
    // Even an empty page, which says that there is nothing to catch up on.
    this.sendPage(socket, member, head, this.pageAfter(member.read, head));
  }

  private introduce(socket: Socket, member: Member): void {
    socket.visitor = { ...socket.visitor, member };
    this.tellOthers(socket, { type: "peer", peer: { id: member.id, role: member.role, here: member.here } });
  }

  private async write(
    socket: Socket,
    member: Member,
    message: Extract<PhoneMessage, { type: "put" | "draft" | "close" }>,
  ): Promise<Refusal | undefined> {
    const { limits, store } = this.host;
    if (message.type === "draft") return void this.tellOthers(socket, { ...message, from: member.id });
    const record = this.record();
    if (record?.closed) return record.closed;
    if (message.type === "put") {
      if (message.body.length > limits.envelopeBytes) return "too-large";
      const number = store.numberOf(this.id, message.id);
      if (number) return void this.tell(socket, { type: "stored", id: message.id, number });
      if ((record?.bytes ?? 0) + message.body.length + ROW_BYTES > limits.roomBytes) return "room-full";
    }
    if (!record && !(await this.host.admit(socket.visitor.address))) return "too-many-rooms";

    let number = 0;
    try {
      if (message.type === "put") number = await store.append(this.id, member.kind, message, Date.now());
      else await store.close(this.id, member.kind, message.why, Date.now());
    } catch (error) {
      this.host.report(error);
      return "relay-full";
    }
    if (message.type === "put") this.deliver(socket, message.id, number);
    else for (const [each] of this.members()) this.turnAway(each, message.why);
    return undefined;
  }

  private deliver(writer: Socket, id: string, head: number): void {
    this.tell(writer, { type: "stored", id, number: head });
    // Those who are up to date all get the same page, which is read once.
    let newest: Page | undefined;
    for (const [socket, member] of this.members()) {
      if (!member.waiting) continue;
      const page = member.read === head - 1 ? (newest ??= this.pageAfter(member.read, head)) : undefined;
      this.sendPage(socket, member, head, page);
    }
  }

  private pageAfter(read: number, head: number): Page {
    const envelopes = this.host.store.page(this.id, read);
    const last = read + envelopes.length;
    return { type: "page", envelopes, cursor: this.host.store.cursorAt(this.id, last), left: head - last };
  }

  /** One page at a time, so that a slow phone holds up nobody and fills no memory. */
  private sendPage(socket: Socket, member: Member, head: number, given?: Page): void {
    const page = given ?? (member.read < head ? this.pageAfter(member.read, head) : undefined);
    const read = member.read + (page?.envelopes.length ?? 0);
    socket.visitor = { ...socket.visitor, member: { ...member, read, waiting: !page } };
    if (page) this.tell(socket, page);
  }

  private members(): [Socket, Member][] {
    return [...this.host.sockets()].flatMap((socket) => {
      const { member, gone } = socket.visitor;
      return member && !gone ? [[socket, member] as [Socket, Member]] : [];
    });
  }

  private tell(socket: Socket, message: RelayMessage): void {
    socket.send(JSON.stringify(message));
  }

  private tellOthers(speaker: Socket, message: RelayMessage): void {
    const text = JSON.stringify(message);
    for (const [socket] of this.members()) if (socket !== speaker) socket.send(text);
  }

  private turnAway(socket: Socket, reason: Refusal): void {
    this.tell(socket, { type: "refused", reason });
    this.dismiss(socket);
  }

  private endDeadline(socket: Socket): void {
    clearTimeout(this.deadlines.get(socket));
    this.deadlines.delete(socket);
  }
}
