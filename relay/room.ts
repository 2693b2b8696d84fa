import {
  type Allowance,
  type Closing,
  type Closure,
  LAST_PART,
  type Message,
  numberAt,
  PART,
  type PhoneMessage,
  PING,
  PONG,
  readPhoneMessage,
  refilled,
  type Refusal,
  type RelayMessage,
  type RoomKind,
} from "../lib/sync/transport/messages";
import { DAY, type Limits, longestMessage, type Quota, quotaFor } from "./limits";
import { mayClose, type Member, memberOf } from "./members";
import { type RoomRecord, ROW_BYTES, type Store } from "./store";

type Page = Message<"page">;

/** Some three seconds of the slowest network that is waited for. */
const PART_LENGTH = 16 * 1024;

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
  keepsCopies: boolean;
  store: Store;
  /** This room's sockets, the same object for each every time. */
  sockets: () => Iterable<Socket>;
  /** Counts a new room against an address, and says whether it is allowed. */
  admit: (address: string, quota: Quota) => Promise<boolean> | boolean;
  /** Told of a fault in the storage. The error holds nothing that a phone sent. */
  report: (error: unknown) => void;
}

export function newVisitor(address: string): Visitor {
  return { address, allowance: { left: 0, at: 0 } };
}

/** A person's own copy is renewed to shut a lost phone out, and has no other readers to wait for. */
function isErasedAtOnce(kind: RoomKind, why: Closing): boolean {
  return why === "deleted" || kind === "own";
}

function closureOf(record: RoomRecord | undefined): Closure | undefined {
  return record?.closed ? { why: record.closed, proof: record.proof ?? undefined } : undefined;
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
    if (member && !member.leaving) this.tellOthers(socket, { type: "gone", id: member.id });
  }

  dismiss(socket: Socket): void {
    this.closed(socket);
    socket.close();
  }

  /** Erases what has been kept for long enough. A closed room leaves its marker. */
  expire(): Promise<void> {
    return this.inTurn(async () => {
      const at = this.expiresAt();
      if (at === undefined || Date.now() < at) return;
      await (this.record()?.closed ? this.host.store.empty(this.id) : this.host.store.erase(this.id));
      // They come back, and find their cursors lost or the room closed.
      for (const [socket] of this.members()) this.dismiss(socket);
    });
  }

  expiresAt(): number | undefined {
    const record = this.record();
    if (!record) return undefined;
    const { kind, closed, head, writtenAt } = record;
    const { tableDays, stoppedDays, copyDays } = this.host.limits;
    if (closed) return head > 0 ? writtenAt + (isErasedAtOnce(kind, closed) ? 0 : stoppedDays * DAY) : undefined;
    return kind === "group" ? undefined : writtenAt + (kind === "table" ? tableDays : copyDays) * DAY;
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
    // It hears why when it has read to the end.
    if (member.leaving) return;
    if (message.type === "here") return this.introduce(socket, { ...member, here: message.body });

    const id = message.type === "put" ? message.id : undefined;
    const reason = member.role === "watch" ? "watch-only" : await this.write(socket, member, message);
    if (reason) this.tell(socket, { type: "refused", reason, id });
  }

  private async welcome(socket: Socket, hello: Message<"hello">): Promise<void> {
    const member = memberOf(this.id, hello);
    if (!member) return this.turnAway(socket, "wrong-token");
    this.endDeadline(socket);
    if (hello.closure && !this.record()?.closed) {
      // Without a proof nothing is closed, and the phone is left with what it knew.
      const refusal = mayClose(member, hello.closure.proof)
        ? await this.close(socket, member, hello.closure)
        : hello.closure.why;
      if (refusal) return this.turnAway(socket, refusal, hello.closure.proof);
    }

    if (socket.visitor.gone) return;
    const { cursor, fromStart } = hello;
    const record = this.record();
    const closure = closureOf(record);
    const hadJoined = cursor !== null && this.host.store.cursorAt(this.id, numberAt(cursor)) === cursor;
    if (closure && !(hadJoined && Date.now() < (this.expiresAt() ?? 0)))
      return this.turnAway(socket, closure.why, closure.proof);
    if (!record && member.kind === "own" && !this.host.keepsCopies) return this.turnAway(socket, "copies-off");
    if (!this.makeSpaceFor(member)) return this.turnAway(socket, "crowded");

    const { envelopeBytes, messagesPerSecond, burst } = this.host.limits;
    const peers = closure ? [] : this.members().map(([, { id, role, here }]) => ({ id, role, here }));
    const lost = cursor !== null && !hadJoined;
    const limits = { envelopeBytes, messagesPerSecond, burst };
    this.tell(socket, { type: "welcome", lost, peers, limits, now: Date.now() });
    const reader = { ...member, read: lost || fromStart ? 0 : numberAt(cursor), leaving: closure !== undefined };
    if (!closure) this.introduce(socket, reader);
    // Even an empty page, which says that there is nothing to catch up on.
    const head = record?.head ?? 0;
    this.sendPage(socket, reader, head, this.pageAfter(reader.read, head));
    if (record?.kind === "own" && !closure) await this.noteVisit(record);
  }

  private makeSpaceFor({ id, role }: Member): boolean {
    for (const [earlier, member] of this.members()) {
      if (member.id !== id) continue;
      // The same phone is back, so the others need not hear that it left.
      earlier.visitor = { ...earlier.visitor, gone: true };
      earlier.close();
    }
    const members = this.members();
    if (members.length < this.host.limits.socketsPerRoom) return true;
    const [watcher] = members.findLast(([, member]) => role === "score" && member.role === "watch") ?? [];
    if (watcher) this.turnAway(watcher, "crowded");
    return watcher !== undefined;
  }

  /** A write for every visit would be paid for, so one is noted only when a thousandth of the time has run. */
  private async noteVisit({ writtenAt }: RoomRecord): Promise<void> {
    if (Date.now() - writtenAt < (this.host.limits.copyDays * DAY) / 1000) return;
    await this.host.store.noteVisit(this.id, Date.now()).catch(this.host.report);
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
    if (message.type === "draft") return void this.tellOthers(socket, { ...message, from: member.id });
    if (message.type === "put") return this.put(socket, member, message);
    if (!mayClose(member, message.proof)) return "not-owner";
    // The rest is on its way to the phone, which then asks again.
    if ((this.record()?.head ?? 0) > (message.read ?? Infinity)) return undefined;
    return this.close(socket, member, message);
  }

  private async put(socket: Socket, { kind }: Member, envelope: Message<"put">): Promise<Refusal | undefined> {
    const { limits, store, keepsCopies } = this.host;
    const { id, body } = envelope;
    const record = this.record();
    if (body.length > limits.envelopeBytes) return "too-large";
    const known = store.numberOf(this.id, id);
    if (known) return void this.tell(socket, { type: "stored", id, number: known });
    if (kind === "own" && !keepsCopies) return "copies-off";
    if ((record?.bytes ?? 0) + body.length + ROW_BYTES > limits.roomBytes) return "room-full";
    if (!record && !(await this.host.admit(socket.visitor.address, quotaFor(kind)))) return "too-many-rooms";
    const number = await store.append(this.id, kind, envelope, Date.now()).catch(this.host.report);
    if (!number) return "relay-full";
    this.deliver(socket, id, number);
    return undefined;
  }

  private async close(socket: Socket, { kind }: Member, closure: Closure): Promise<Refusal | undefined> {
    const { store } = this.host;
    if (!this.record() && !(await this.host.admit(socket.visitor.address, quotaFor(kind)))) return "too-many-rooms";
    const erasing = isErasedAtOnce(kind, closure.why);
    try {
      await store.close(this.id, kind, closure, Date.now(), erasing);
    } catch (error) {
      this.host.report(error);
      return "relay-full";
    }
    // What a fault leaves cannot be read, and `expire` takes it.
    if (erasing) await store.empty(this.id).catch(this.host.report);
    for (const [each, member] of this.members()) {
      each.visitor = { ...each.visitor, member: { ...member, leaving: true } };
      if (erasing || member.waiting) this.turnAway(each, closure.why, closure.proof);
    }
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
    if (page) return this.tellInParts(socket, member, member.leaving ? { ...page, closed: true } : page);
    const closure = member.leaving && closureOf(this.record());
    if (closure) this.turnAway(socket, closure.why, closure.proof);
  }

  private tellInParts(socket: Socket, { takesParts }: Member, page: Page): void {
    const text = JSON.stringify(page);
    if (!takesParts || text.length <= PART_LENGTH) return socket.send(text);
    for (let start = 0; start < text.length; start += PART_LENGTH) {
      socket.send((start + PART_LENGTH < text.length ? PART : LAST_PART) + text.slice(start, start + PART_LENGTH));
    }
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

  private turnAway(socket: Socket, reason: Refusal, proof?: string): void {
    this.tell(socket, { type: "refused", reason, proof });
    this.dismiss(socket);
  }

  private endDeadline(socket: Socket): void {
    clearTimeout(this.deadlines.get(socket));
    this.deadlines.delete(socket);
  }
}
