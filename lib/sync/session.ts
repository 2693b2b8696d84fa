import { receiveForGroup } from "../commands/group-inbox";
import { markDispatched, nextDispatch } from "../commands/group-outbox";
import { noteClosed } from "../commands/live-table";
import { noteCompany, refillGroup } from "../commands/membership";
import { markSent, nextParcel, receive, refill, sendAgain } from "../commands/post";
import { thisPhone } from "../platform/phone";
import type { Result } from "../result";
import { onCommit } from "../storage/changes";
import { read, watch } from "../storage/database";
import { inRooms, loadOutbox, loadRoom, type Room, type Share } from "../storage/rooms";
import { MOST_ENTRIES, type Parcel } from "../transfer/parcel";
import { type Page, type Peer, RoomConnection, type Status } from "./transport/connection";
import { CLOSINGS, type Role } from "./transport/messages";

/** A change of screen lets go of the room and takes it again. */
const LINGER = 1500;
const RETRY = 3000;

export interface SessionView {
  /** Undefined while it is read, and null once this phone has left. */
  room: Room | null | undefined;
  status: Status;
  peers: readonly Peer[];
  /** How much of a long catching up is done, from 0 to 1. */
  progress?: number;
}

function must<T>(result: Result<T, { kind: string }>): T {
  if (!result.ok) throw new Error(result.error.kind);
  return result.value;
}

/**
 * This tab's part in a stored room: it is connected while anything listens. Tabs need no lock, since the relay stores
 * equal parcels once and merging twice changes nothing.
 */
export class Session {
  private view: SessionView = { room: undefined, status: { kind: "catching-up" }, peers: [] };
  private readonly listeners = new Set<() => void>();
  private readonly draftListeners = new Set<(content: unknown) => void>();
  private connection: RoomConnection | undefined;
  private role: Role | undefined;
  private stops: (() => void)[] = [];
  private linger: ReturnType<typeof setTimeout> | undefined;
  private presence: unknown;
  /** Counts the commits to the outbox. */
  private posted = 0;
  /** Games that another phone could not read a part of. */
  private readonly lost = new Set<Share>();
  private lastSent: string | undefined;
  private sending: RoomConnection | undefined;
  /** Envelopes stored since the catching up began. */
  private taken = 0;
  private gate: (() => Promise<void>) | undefined;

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

  announce(presence: unknown): void {
    this.presence = presence;
    this.connection?.announce(presence);
  }

  sendDraft(content: unknown): void {
    this.connection?.sendDraft(content);
  }

  /** Sends a game in full. It waits its turn, or a parcel on its way would be marked as delivered and left out. */
  sendAgain(share: Share): void {
    this.lost.add(share);
    this.posted++;
    void this.send();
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
      onCommit(["outbox"], () => {
        this.posted++;
        void this.send();
      }),
    ];
  }

  private show(news: Partial<SessionView>): void {
    this.view = { ...this.view, ...news };
    for (const listener of this.listeners) listener();
  }

  private hangUp(): void {
    if (!this.connection) return;
    this.connection.disconnect();
    this.connection = undefined;
    this.show({ status: { kind: "catching-up" }, peers: [] });
  }

  /** Connects or hangs up, as the stored room has it. */
  private reconcile(): void {
    const { room } = this.view;
    const wanted = inRooms.get() && (room?.stage === "open" || room?.stage === "closing");
    if (!wanted || room.invitation.role !== this.role) this.hangUp();
    if (wanted && !this.connection) this.connect(room);
    if (wanted && room.stage === "closing") void this.connection?.closeRoom(room.why ?? "stopped");
  }

  private connect({ invitation, cursor, early }: Room): void {
    this.role = invitation.role;
    const isGroup = invitation.kind === "group";
    // This may be the newer version that they waited for.
    if (early.length > 0) void (isGroup ? receiveForGroup : receive)(this.id);
    this.connection = new RoomConnection({
      invitation,
      cursor,
      relay: this.relay,
      onPage: async (page) => {
        if (page.contents.length > 0) await this.gate?.();
        must(await (isGroup ? this.takeForGroup(page) : receive(this.id, page)));
      },
      onLost: async () => must(await (isGroup ? refillGroup : refill)(this.id)),
      onStatus: (status) => {
        if (status.kind !== "catching-up") this.taken = 0;
        this.show({ status, ...(this.taken === 0 && { progress: undefined }) });
        const why = CLOSINGS.find((each) => status.kind === "refused" && each === status.reason);
        if (why) void noteClosed(this.id, why);
        else if (isGroup && status.kind === "live") void this.send();
      },
      onPeers: (peers) => {
        const isOther = ({ presence }: Peer): boolean =>
          ((presence as { phone?: unknown } | undefined)?.phone ?? thisPhone()) !== thisPhone();
        if (isGroup && peers.some(isOther) && !this.view.peers.some(isOther)) void noteCompany(this.id);
        this.show({ peers });
      },
      onDraft: (content) => this.draftListeners.forEach((listener) => listener(content)),
    });
    if (isGroup) this.presence ??= { phone: thisPhone() };
    if (this.presence !== undefined) this.connection.announce(this.presence);
    void this.send();
  }

  private takeForGroup(page: Page): ReturnType<typeof receiveForGroup> {
    const total = this.taken + page.contents.length + page.left;
    return receiveForGroup(this.id, page, (envelopes) => {
      if (this.view.status.kind === "catching-up") this.show({ progress: (this.taken += envelopes) / (total || 1) });
    });
  }

  /** A group sends only once it has caught up, since the room may hold most of what a phone brings. */
  private async sendToGroup(connection: RoomConnection): Promise<void> {
    for (let share = 1; connection.status.kind === "live" && this.view.room?.stage === "open";) {
      const dispatch = must(await nextDispatch(this.id, share));
      if (!dispatch) return;
      const sent = dispatch.bundle && (await connection.send(dispatch.bundle));
      if (sent?.ok !== false) must(await markDispatched(this.id, dispatch));
      else if (sent.error !== "too-large") return;
      else if ((share /= 2) * MOST_ENTRIES < 1)
        return this.show({ status: { kind: "refused", reason: "too-large", final: false } });
    }
  }

  /** Works through the outbox, a parcel at a time. A save never waits for this. */
  private async send(): Promise<void> {
    const { connection } = this;
    if (!connection || this.sending === connection) return;
    this.sending = connection;
    try {
      for (let done; done !== this.posted;) {
        done = this.posted;
        for (const share of this.lost) {
          must(await sendAgain(share));
          this.lost.delete(share);
        }
        if (this.view.room?.invitation.kind === "group") await this.sendToGroup(connection);
        else if (!(await this.sendToTable(connection))) return;
      }
    } catch {
      // The database failed, and the outbox still has its rows.
      setTimeout(() => void this.send(), RETRY);
    } finally {
      if (this.sending === connection) this.sending = undefined;
    }
  }

  private async sendToTable(connection: RoomConnection): Promise<boolean> {
    // The game last sent is read together with the outbox. A second trip would wait behind the frame that shows a save.
    const likely = this.lastSent;
    const [letters, parcel] = await Promise.all([
      read((db) => loadOutbox(db, this.id)).then(must),
      likely && nextParcel(this.id, likely, MOST_ENTRIES).then(must),
    ]);
    for (const { game } of letters) {
      if (game && !(await this.sendGame(connection, game, (game === likely && parcel) || null))) return false;
    }
    return true;
  }

  /** False if the room will not take it. */
  private async sendGame(connection: RoomConnection, game: string, first: Parcel | null): Promise<boolean> {
    this.lastSent = game;
    for (let most = MOST_ENTRIES, ready = first; most > 0; ready = null) {
      const parcel = ready ?? must(await nextParcel(this.id, game, most));
      const sent = parcel && (await connection.send(parcel));
      if (parcel && sent?.ok === false) {
        if (sent.error !== "too-large") return false;
        most = Math.floor(parcel.log.length / 2);
      } else if (must(await markSent(this.id, game, parcel)) === "all") return true;
    }
    this.show({ status: { kind: "refused", reason: "too-large", final: false } });
    return false;
  }
}

const sessions = new Map<string, Session>();

export function sessionOf(room: string): Session {
  const session = sessions.get(room) ?? new Session(room);
  sessions.set(room, session);
  return session;
}
