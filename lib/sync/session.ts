import * as z from "zod/mini";
import { thisPhone } from "../platform/phone";
import type { Result } from "../result";
import { onCommit } from "../storage/changes";
import { watch } from "../storage/database";
import { loadRoom, type Room } from "../storage/queries/room-state";
import { inRooms } from "../storage/rooms";
import { receive, retryPending } from "./inbox";
import { finishLeaving, finishPass, noteClosed, notePeer, readAgain, READER, refill } from "./lifecycle";
import { markSent, MOST_ENTRIES, nextBatch } from "./outbox";
import { payloadOf } from "./payload";
import { policyOf } from "./policies";
import { type Page, type Peer, RoomConnection, type Status } from "./transport/connection";
import { numberAt } from "./transport/messages";

/** A change of screen lets go of the room and takes it again. */
const LINGER = 1500;
const RETRY = 3000;
/** Sending that takes longer than this is shown. */
const BLINK = 600;
/** Phones compare what they have read once the room has been quiet for this long. */
const QUIET = 2000;

export interface SessionView {
  /** Undefined while it is read, and null once this phone has left. */
  room: Room | null | undefined;
  status: Status;
  peers: readonly Peer[];
  /** Whether something has waited to be sent for more than a moment. */
  sending: boolean;
  /** How much of a long catching up is done, from 0 to 1. */
  progress?: number;
}

/** What the engine adds to a phone's presence: who it is, and what it found in the room up to a cursor. */
const presenceSchema = z.object({
  phone: z.string(),
  read: z.optional(z.object({ by: z.string(), cursor: z.string(), digest: z.number() })),
});
type Reading = z.infer<typeof presenceSchema>["read"];

function must<T>(result: Result<T, { kind: string }>): T {
  if (!result.ok) throw new Error(result.error.kind);
  return result.value;
}

/**
 * This tab's part in a stored room: it is connected while anything listens. Tabs need no lock, since the relay stores
 * equal envelopes once and merging twice changes nothing.
 */
export class Session {
  private view: SessionView = { room: undefined, status: { kind: "catching-up" }, peers: [], sending: false };
  private readonly listeners = new Set<() => void>();
  private readonly draftListeners = new Set<(content: unknown) => void>();
  /** The connection, with the room as it was when that was made. */
  private link: { connection: RoomConnection; room: Room; busy: boolean } | undefined;
  private stops: (() => void)[] = [];
  private linger: ReturnType<typeof setTimeout> | undefined;
  private quiet: ReturnType<typeof setTimeout> | undefined;
  private waking: ReturnType<typeof setTimeout> | undefined;
  private presence: object = {};
  private reading: Reading;
  /** Counts the commits to the outbox. */
  private queued = 0;
  /** Envelopes stored since the catching up began. */
  private taken = 0;
  private gate: (() => Promise<void>) | undefined;
  /** Whether it is known that this version has read the room, and that the relay knows it to be closed. */
  private readonly known = { version: false, closed: false };
  /** Whether an envelope seems to have been missed, and how far the room has been read twice on that account. */
  private readonly doubt = { raised: false, until: 0 };
  /** The differences from other phones that a second reading has been spent on. */
  private readonly differences = new Set<number>();
  private restarting = false;

  constructor(
    private readonly id: string,
    private readonly relay?: string,
  ) {}

  readonly get = (): SessionView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    clearTimeout(this.linger);
    this.listeners.add(listener);
    if (this.stops.length === 0) this.start();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.linger = setTimeout(() => this.stop(), LINGER);
    };
  };

  /** Tells the other phones what this one is called and shows. */
  announce(presence: object): void {
    this.presence = presence;
    this.link?.connection.announce({ ...presence, phone: thisPhone(), read: this.reading });
  }

  sendDraft(content: unknown): void {
    this.link?.connection.sendDraft(content);
  }

  /** Returns the way to stop. */
  onDraft(listener: (content: unknown) => void): () => void {
    this.draftListeners.add(listener);
    return () => this.draftListeners.delete(listener);
  }

  /** Makes what arrives wait for `gate`. Returns the way to stop. */
  holdFor(gate: () => Promise<void>): () => void {
    this.gate = gate;
    return () => (this.gate = undefined);
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
    clearTimeout(this.linger);
    this.hangUp();
    this.show({ room: undefined });
  }

  private start(): void {
    inRooms.set(true);
    this.stops = [
      inRooms.subscribe(() => this.reconcile()),
      watch(
        (db) => loadRoom(db, this.id),
        (room) => {
          if (!room.ok) return;
          this.show({ room: room.value });
          this.reconcile();
        },
      ),
      onCommit(["outbox"], () => this.wakeSoon()),
    ];
  }

  private show(news: Partial<SessionView>): void {
    this.view = { ...this.view, ...news };
    for (const listener of this.listeners) listener();
  }

  private hangUp(): void {
    clearTimeout(this.quiet);
    if (!this.link) return;
    this.link.connection.disconnect();
    this.link = this.reading = undefined;
    this.show({ status: { kind: "catching-up" }, peers: [], sending: false });
  }

  /** Connects, reads again or hangs up, as the stored room has it. */
  private reconcile(): void {
    const { room } = this.view;
    const over = room?.stage === "expired" || (room?.stage === "closed" && this.known.closed);
    if (!room || over || !inRooms.get()) return this.hangUp();
    const made = this.link?.room;
    const isSame = made?.pass === room.pass && made?.invitation.fragment === room.invitation.fragment;
    if (!isSame || (room.stage === "closed" && made?.stage !== "closed")) this.hangUp();

    this.known.version ||= room.readBy === READER;
    const suspect = (room.readAgain ?? this.doubt.raised) && this.view.status.kind === "live";
    if (!this.known.version || suspect) return void this.restart(room);
    if (!this.link) this.connect(room);
    else if (room.stage === "closing" || room.stage === "leaving") this.wake();
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.compare(), QUIET);
  }

  private async restart(room: Room): Promise<void> {
    if (this.restarting) return;
    this.restarting = true;
    Object.assign(this.doubt, { raised: false, until: numberAt(room.cursor) });
    const begun = await readAgain(room);
    this.restarting = false;
    if (!begun.ok) setTimeout(() => this.reconcile(), RETRY);
  }

  /** Phones that have read as far should have found the same. If not, each reads again and sends what is missing. */
  private compare(): void {
    const { room, status, peers } = this.view;
    if (!room?.cursor || status.kind !== "live" || this.link?.busy) return;
    const { cursor, digest = 0 } = room;
    if (this.reading?.cursor !== cursor || this.reading.digest !== digest) {
      this.reading = { by: READER, cursor, digest };
      this.announce(this.presence);
    }
    for (const { presence } of peers) {
      const { read } = presenceSchema.safeParse(presence).data ?? {};
      const difference = read?.by === READER && read.cursor === cursor ? (read.digest - digest) >>> 0 : 0;
      if (difference === 0 || this.differences.has(difference)) continue;
      this.differences.add(difference);
      return void this.restart(room);
    }
  }

  private connect(room: Room): void {
    const { invitation, cursor, fromStart, stage, why = "stopped", closure = { why } } = room;
    const connection = new RoomConnection({
      invitation,
      cursor,
      fromStart,
      ...(stage === "closed" && { closure }),
      relay: this.relay,
      onPage: (page) => this.take(room, page),
      onLost: async () => must(await refill(room)),
      onStatus: (status) => this.hear(status),
      onPeers: (peers) => this.meet(peers),
      onDraft: (content) => this.draftListeners.forEach((listener) => listener(content)),
    });
    this.link = { connection, room, busy: false };
    this.announce(this.presence);
    if (room.awaited) void retryPending(this.id);
  }

  private async take(room: Room, page: Page): Promise<void> {
    if (page.contents.length > 0) await this.gate?.();
    const before = this.taken;
    const { length } = page.contents;
    const stored = await receive(room, page, (done) => {
      if (this.view.status.kind !== "catching-up") return;
      this.taken = before + done * length;
      this.show({ progress: this.taken / (before + length + page.left || 1) });
    });
    this.doubt.raised ||= must(stored).doubt && numberAt(page.cursor) > this.doubt.until;
    if (this.doubt.raised) this.reconcile();
  }

  private hear(status: Status): void {
    if (status.kind !== "catching-up") this.taken = 0;
    // What waited while there was no connection has yet to be sent, so "Live" waits for the outbox.
    const isNewlyLive = status.kind === "live" && this.view.status.kind !== "live";
    this.show({ status, ...(isNewlyLive && { sending: true }), ...(this.taken === 0 && { progress: undefined }) });
    if (status.kind === "refused" && status.closure) {
      this.known.closed = true;
      void noteClosed(this.id, status.closure);
    } else if (status.kind === "live" || status.kind === "refused") {
      this.reconcile();
      this.wake();
    }
  }

  private meet(peers: Peer[]): void {
    const isOther = ({ presence }: Peer): boolean =>
      (presenceSchema.safeParse(presence).data?.phone ?? thisPhone()) !== thisPhone();
    if (peers.some(isOther) && !this.view.peers.some(isOther)) void notePeer(this.id);
    this.show({ peers });
    if (this.reading) this.compare();
  }

  private wakeSoon(): void {
    const delay = this.link && policyOf(this.link.room).delay;
    if (!delay) return this.wake();
    this.waking ??= setTimeout(() => {
      this.waking = undefined;
      this.wake();
    }, delay);
  }

  private wake(): void {
    this.queued++;
    void this.send();
  }

  /** Works through the outbox. A save never waits for this. */
  private async send(): Promise<void> {
    const { link } = this;
    if (!link) return;
    const { stage, why = "stopped" } = this.view.room ?? {};
    // A room that is full can still be closed.
    if (stage === "closing" && link.connection.status.kind === "refused") void link.connection.closeRoom(why);
    if (link.busy) return;
    link.busy = true;
    const slow = setTimeout(() => link === this.link && this.show({ sending: true }), BLINK);
    let emptied = false;
    try {
      for (let done; done !== this.queued;) {
        done = this.queued;
        emptied = await this.drain(link.connection, link.room);
      }
    } catch {
      // The database failed, and the outbox still has its rows.
      emptied = false;
      setTimeout(() => void this.send(), RETRY);
    }
    clearTimeout(slow);
    link.busy = false;
    if (link !== this.link) return;
    if (this.view.sending === emptied) this.show({ sending: !emptied });
    if (emptied) this.finish(link.connection);
  }

  private finish(connection: RoomConnection): void {
    const { stage, why = "stopped" } = this.view.room ?? {};
    if (stage === "closing") void connection.closeRoom(why);
    else if (stage === "leaving") void finishLeaving(this.id);
  }

  /** Sends only when caught up, since the room may hold most of what a phone brings. True once nothing waits. */
  private async drain(connection: RoomConnection, room: Room): Promise<boolean> {
    for (let size = 1, retried = false; connection.status.kind === "live" && connection === this.link?.connection;) {
      if (this.view.room?.unchecked) must(await finishPass(room));
      const batch = must(await nextBatch(this.id, size));
      if (!batch) return true;
      const { keys, changes, hasPending } = batch;
      if (batch.room.pass !== room.pass) return false;
      retried = hasPending && !retried;
      if (retried) {
        must(await retryPending(this.id, keys));
        continue;
      }
      const payload = payloadOf(changes, batch.room.skipped > 0 ? room.pass : undefined);
      const sent = changes.length > 0 ? await connection.send(payload) : null;
      if (sent?.ok !== false) must(await markSent(batch));
      else if (sent.error !== "too-large") return false;
      else if ((size /= 2) * MOST_ENTRIES < 1) {
        this.show({ status: { kind: "refused", reason: "too-large", final: false } });
        return false;
      }
    }
    return false;
  }
}

const sessions = new Map<string, Session>();

export function sessionOf(room: string): Session {
  const session = sessions.get(room) ?? new Session(room);
  sessions.set(room, session);
  return session;
}
