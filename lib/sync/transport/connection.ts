import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { noteRelayTime } from "../../platform/shared-time";
import { fail, ok } from "../../result";
import { type Invitation, isOwner, type Keys, keysOf, versionFor } from "./invitation";
import {
  type Closing,
  CLOSINGS,
  type Closure,
  FINAL,
  MAX_DRAFT,
  MAX_PRESENCE,
  type Message,
  numberAt,
  type Refusal,
  type RelayMessage,
  type Role,
} from "./messages";
import { relayAddress } from "./relay-address";
import { bytesOf, envelopeId, MAX_UNPACKED, type Purpose, seal, unseal } from "./keys";
import { Sender, type Sent } from "./sender";
import { type Cause, LastingSocket } from "./socket";

const UNSEALED_AT_ONCE = 32 * 1024;
const NO_SPACE: readonly Refusal[] = ["room-full", "relay-full", "too-many-rooms"];

/**
 * A refusal that is not `final` is tried again by itself. After a final one the connection has ended. A closed room's
 * refusal comes after the last page that this phone may read, and has a `closure` to store.
 */
export type Status =
  | { kind: "live" | "catching-up" | "offline" }
  | { kind: "refused"; reason: Refusal; final: boolean; closure?: Closure };

export interface Page {
  /** What others sent, oldest first. It is outside data, and may have come before. */
  contents: unknown[];
  /** How many envelopes were altered or unreadable. */
  skipped: number;
  /** Store it in the same transaction as the contents. */
  cursor: string;
  /** Envelopes still to come. */
  left: number;
}

/** Another connection to the room. It keeps its id when it reconnects. The relay vouches for the role alone. */
export interface Peer {
  id: string;
  role: Role;
  /** What it last gave to `announce`, or undefined. */
  presence: unknown;
}

export interface RoomOptions {
  invitation: Invitation;
  /** From the last page that was stored, or null. A room that turns `live` with no cursor yet is empty or has expired. */
  cursor: string | null;
  /** Reads from the first envelope. The cursor is still needed: it shows a loss, and that this phone had joined. */
  fromStart?: boolean;
  /** How the room is known to have ended. A relay that has forgotten closes it again. */
  closure?: Closure;
  /** The next page waits for this one. If it throws, the page comes again. Never await `send` in here or in `onLost`. */
  onPage: (page: Page) => Promise<void>;
  /**
   * The relay was emptied, or restored from an older copy. In one transaction, clear the cursor and queue everything
   * to be sent again. Reading then starts from the beginning.
   */
  onLost: () => Promise<void>;
  /** Told of each change. The first status is `catching-up`. */
  onStatus?: (status: Status) => void;
  /** Everyone else who is connected. Nobody, while this phone is offline. */
  onPeers?: (peers: Peer[]) => void;
  /** A draft can overtake a page. */
  onDraft?: (content: unknown, peerId: string) => void;
  relay?: string;
}

/** One room, through any number of sockets. It connects when made, and keeps at it until `disconnect`. */
export class RoomConnection {
  status: Status = { kind: "catching-up" };

  private readonly keys: Keys;
  private readonly socket: LastingSocket;
  private readonly self = bytesToHex(randomBytes(16));
  private readonly sender = new Sender((message) => this.socket.send(message));
  private readonly peers = new Map<string, Peer>();
  private cursor: string | null;
  private fromStart: boolean;
  private here: string | null = null;
  private caughtUp = false;
  /** Why the relay stores nothing for now. */
  private blocked: Refusal | undefined;
  private closing: { why: Closing; done: ((result: Sent) => void)[] } | undefined;
  /** How far this phone had read when it last asked to close. */
  private askedAt: number | undefined;
  /** The caller's transactions run one at a time, and only those of the present socket start. */
  private turn = Promise.resolve();
  private greetedAt = 0;
  private drops = 0;
  private ended = false;

  constructor(private readonly options: RoomOptions) {
    this.keys = keysOf(options.invitation);
    this.cursor = options.cursor;
    this.fromStart = options.fromStart ?? false;
    const url = `${(options.relay ?? relayAddress()).replace(/^http/, "ws")}rooms/${this.keys.roomId}`;
    this.socket = new LastingSocket(url, {
      opened: () => this.inTurn(() => this.greet()),
      heard: (message) => this.hear(message),
      dropped: (cause) => this.dropped(cause),
    });
  }

  /**
   * Sends a JSON value, however long that takes, and equal values are stored once. It succeeds when the relay has it on
   * disk and the stored cursor has passed it, so a later loss is always noticed. The order of arrival is not promised.
   */
  send(content: unknown): Promise<Sent> {
    const bytes = bytesOf(content);
    const refusal = this.cannotWrite() ?? (bytes.length > MAX_UNPACKED ? "too-large" : undefined);
    if (refusal) return Promise.resolve(fail(refusal));
    return this.sender.put(envelopeId(this.keys, bytes), seal(this.keys, "envelope", bytes));
  }

  /** Says who is here, to everyone who is connected now or later. Watchers may too. False if over about 700 bytes. */
  announce(presence: unknown): boolean {
    const body = this.sealed("presence", presence, MAX_PRESENCE);
    if (!body) return false;
    this.here = body;
    this.sender.say({ type: "here", body });
    return true;
  }

  /** Passes a value to those connected now, so repeat it for a new peer. False if offline, watching or over 12 KB. */
  sendDraft(content: unknown): boolean {
    const body = this.sender.isOpen && !this.cannotWrite() ? this.sealed("draft", content, MAX_DRAFT) : undefined;
    if (body) this.sender.say({ type: "draft", body });
    return body !== undefined;
  }

  /** Pages come from the first envelope again. */
  readAgain(): void {
    this.fromStart = true;
    this.reconnect();
  }

  /** Tries a new socket now, without waiting for the next attempt. */
  reconnect(): void {
    if (!this.ended) this.socket.renew();
  }

  /**
   * Sends what it holds, reads to the end, and then closes the room for good. It waits for the relay, like `send`.
   * Those who had joined can still read a stopped or renewed room for a time. A deleted one is erased at once.
   */
  closeRoom(why: Closing): Promise<Sent> {
    const refusal = this.cannotWrite() ?? (isOwner(this.options.invitation) ? undefined : "not-owner");
    if (refusal) return Promise.resolve(this.isClosed() ? ok(null) : fail(refusal));
    return new Promise((resolve) => {
      (this.closing ??= { why, done: [] }).done.push(resolve);
      this.askToClose();
    });
  }

  /** Leaves the room as it is. Nothing is called after this. */
  disconnect(): void {
    this.ended = true;
    this.socket.end();
    this.dropped("replaced");
    this.sender.end();
    for (const done of this.closing?.done ?? []) done(this.isClosed() ? ok(null) : fail("ended"));
  }

  private askToClose(): void {
    const read = numberAt(this.cursor);
    if (!this.closing || !this.caughtUp || !(this.sender.isEmpty || this.blocked) || this.askedAt === read) return;
    this.askedAt = read;
    this.sender.say({ type: "close", why: this.closing.why, proof: this.keys.proof, read });
  }

  private isClosed(): boolean {
    return CLOSINGS.some((why) => this.status.kind === "refused" && this.status.reason === why);
  }

  private cannotWrite(): "watch-only" | "ended" | undefined {
    return this.options.invitation.role === "watch" ? "watch-only" : this.ended ? "ended" : undefined;
  }

  private sealed(purpose: Purpose, content: unknown, most: number): string | undefined {
    const body = seal(this.keys, purpose, bytesOf(content));
    return body.length <= most ? body : undefined;
  }

  private inTurn(work: (isCurrent: () => boolean) => Promise<void> | void): void {
    const { drops } = this;
    const isCurrent = (): boolean => drops === this.drops;
    this.turn = this.turn
      .then(() => (isCurrent() ? work(isCurrent) : undefined))
      .catch(() => (isCurrent() ? this.socket.drop() : undefined));
  }

  private greet(): void {
    const { invitation, closure } = this.options;
    const { kind, role } = invitation;
    const { token, other, owner } = this.keys;
    const { self, cursor, fromStart } = this;
    this.greetedAt = Date.now();
    const reading = { cursor, fromStart, closure, takesParts: true };
    this.socket.send({
      type: "hello",
      version: versionFor(invitation),
      kind,
      role,
      token,
      other,
      owner,
      self,
      ...reading,
    });
  }

  private hear(message: RelayMessage): void {
    switch (message.type) {
      case "welcome":
        if (message.now !== undefined) noteRelayTime(message.now, this.greetedAt);
        this.peers.clear();
        this.meet(message.peers);
        return this.inTurn((isCurrent) => this.arrive(message, isCurrent));
      case "page":
        return this.inTurn((isCurrent) => this.read(message, isCurrent));
      case "stored":
        this.blocked = undefined;
        this.sender.stored(message.id, message.number);
        return this.advance();
      case "peer":
        return this.meet([message.peer]);
      case "gone":
        this.peers.delete(message.id);
        return this.meet([]);
      case "draft": {
        const content = unseal(this.keys, "draft", message.body);
        return content === undefined ? undefined : this.options.onDraft?.(content, message.from);
      }
      case "refused":
        return this.refused(message);
    }
  }

  private meet(peers: Message<"welcome">["peers"]): void {
    for (const { id, role, here } of peers) {
      this.peers.set(id, { id, role, presence: here ? unseal(this.keys, "presence", here) : undefined });
    }
    this.options.onPeers?.([...this.peers.values()]);
  }

  private async arrive({ lost, limits }: Message<"welcome">, isCurrent: () => boolean): Promise<void> {
    if (lost) {
      await this.options.onLost();
      this.cursor = null;
    }
    if (!isCurrent()) return;
    this.sender.open(limits);
    if (this.here) this.sender.say({ type: "here", body: this.here });
  }

  /** A page of a long history is opened in several tasks, so that a tap need not wait for it. */
  private async unsealAll(envelopes: Message<"page">["envelopes"]): Promise<unknown[]> {
    const opened: unknown[] = [];
    let size = 0;
    for (const { body } of envelopes) {
      if (size > UNSEALED_AT_ONCE) await new Promise((resolve) => setTimeout(resolve, (size = 0)));
      size += body.length;
      opened.push(unseal(this.keys, "envelope", body));
    }
    return opened;
  }

  private async read({ envelopes, cursor, left, closed }: Message<"page">, isCurrent: () => boolean): Promise<void> {
    if (cursor && envelopes.length > 0) {
      const opened = await this.unsealAll(envelopes.filter(({ id }) => !this.sender.has(id)));
      const contents = opened.filter((content) => content !== undefined);
      if (!isCurrent()) return;
      if (left > 0 && !this.blocked) this.show({ kind: "catching-up" });
      await this.options.onPage({ contents, skipped: opened.length - contents.length, cursor, left });
      this.cursor = cursor;
    }
    if (!isCurrent()) return;
    // The answer to these may have been lost with a socket, and a closed room gives no other.
    if (closed) for (const { id } of envelopes) this.sender.stored(id, numberAt(cursor));
    this.socket.proved();
    this.fromStart = false;
    this.caughtUp = left === 0 && !closed;
    this.sender.say({ type: "more" });
    this.advance();
  }

  private refused({ reason, id, proof }: Message<"refused">): void {
    // Where copies have been turned off, one that is there can still be read and deleted.
    const notStored = reason === "copies-off" ? id !== undefined : NO_SPACE.includes(reason);
    if (notStored) {
      this.blocked = reason;
      this.sender.refused(id, () => {
        this.askedAt = undefined;
        this.askToClose();
      });
      this.advance();
    } else if (FINAL.some((each) => each === reason)) {
      const why = CLOSINGS.find((each) => each === reason);
      this.dropped(reason, { final: true, ...(why && { closure: { why, ...(proof && { proof }) } }) });
      this.disconnect();
    } else {
      this.socket.drop(reason);
    }
  }

  private dropped(cause: Cause, end: { final: boolean; closure?: Closure } = { final: false }): void {
    this.drops++;
    this.caughtUp = false;
    this.blocked = this.askedAt = undefined;
    this.sender.dropped();
    // A socket that is only being replaced is back in a moment, so the peers stay.
    if (cause === "replaced") return this.status.kind === "live" ? this.show({ kind: "catching-up" }) : undefined;
    this.peers.clear();
    this.meet([]);
    this.show(cause === "failed" ? { kind: "offline" } : { kind: "refused", reason: cause, ...end });
  }

  private advance(): void {
    this.sender.passed(numberAt(this.cursor));
    const flowing = { kind: this.caughtUp ? "live" : "catching-up" } as const;
    this.show(this.blocked ? { kind: "refused", reason: this.blocked, final: false } : flowing);
    this.askToClose();
  }

  private show(status: Status): void {
    if (this.ended || JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.options.onStatus?.(status);
  }
}
