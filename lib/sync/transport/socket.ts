import {
  LAST_PART,
  PART,
  PING,
  PONG,
  type PhoneMessage,
  readRelayMessage,
  type Refusal,
  type RelayMessage,
} from "./messages";

const HEARTBEAT = 20_000;
/** How long the relay may take to open a socket, or to answer a heartbeat. */
const PATIENCE = 10_000;
/** Bytes a millisecond, on the worst network that is waited for. */
const SLOWEST = 5;
const FIRST_WAIT = 500;
const LONGEST_WAIT = 15_000;

export type Cause = "replaced" | "failed" | Refusal;

export interface SocketListener {
  opened: () => void;
  heard: (message: RelayMessage) => void;
  /** The socket is gone, and another will be tried. */
  dropped: (cause: Cause) => void;
}

/** A WebSocket that comes back by itself. */
export class LastingSocket {
  private socket: WebSocket | undefined;
  /** The next attempt, heartbeat or giving up: only one is ever due. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the timer is the one for the next heartbeat. */
  private idle = false;
  private failures = 0;
  private sentAt = 0;
  /** The sizes of the envelopes that are still on their way up, by id. A heartbeat queues behind them. */
  private readonly uploads = new Map<string, number>();
  /** What has come of a message in parts. */
  private parts = "";
  private readonly life = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {
    const { signal } = this.life;
    // iOS leaves a dead socket looking open, so one that has been in the background is not trusted.
    const renew = (): void => this.renew();
    if (typeof document !== "undefined") {
      document.addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
      window.addEventListener("online", renew, { signal });
      window.addEventListener("offline", () => this.drop(), { signal });
    }
    this.after(0, () => this.open());
  }

  send(message: PhoneMessage): void {
    this.transmit(JSON.stringify(message));
    if (message.type !== "put") return;
    this.uploads.set(message.id, message.body.length);
    // An answer is due, so a dead socket is found out now, not at the next heartbeat.
    if (this.idle) this.after(2000, () => this.ping());
  }

  /** Replaces the socket at once. */
  renew(): void {
    this.discard();
    this.failures = 0;
    this.listener.dropped("replaced");
    this.after(0, () => this.open());
  }

  /** Says that this socket has done its job, so that the next failure is retried soon. */
  proved(): void {
    this.failures = 0;
  }

  /** Gives this socket up, and tries another after a wait that doubles. Jitter keeps the phones from coming at once. */
  drop(cause: Cause = "failed"): void {
    this.discard();
    const wait = Math.min(FIRST_WAIT * 2 ** this.failures++, LONGEST_WAIT);
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.listener.dropped(cause);
  }

  end(): void {
    this.life.abort();
    this.discard();
  }

  private after(wait: number, next: () => void): void {
    clearTimeout(this.timer);
    this.idle = wait === HEARTBEAT;
    if (!this.life.signal.aborted) this.timer = setTimeout(next, wait);
  }

  private transmit(text: string): void {
    this.sentAt = Date.now();
    this.socket?.send(text);
  }

  private uploadTime(): number {
    return Math.max(0, ...this.uploads.values()) / SLOWEST;
  }

  private ping(): void {
    this.transmit(PING);
    this.after(PATIENCE + this.uploadTime(), () => this.drop());
  }

  private open(): void {
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return this.drop();
    }
    this.after(PATIENCE, () => this.drop());
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.drop();
    // A close always follows.
    this.socket.onerror = () => undefined;
    this.socket.onmessage = ({ data }) => this.receive(String(data));
  }

  private receive(text: string): void {
    if (text.startsWith(PART)) {
      this.parts += text.slice(1);
      // The relay's own heartbeat waits behind the rest, so it is told that this phone is still reading.
      if (Date.now() - this.sentAt >= HEARTBEAT) this.transmit(PING);
    } else if (text !== PONG) {
      const message = readRelayMessage(text.startsWith(LAST_PART) ? this.parts + text.slice(1) : text);
      this.parts = "";
      if (!message) return this.drop();
      if (message.type === "stored" || message.type === "refused") this.uploads.delete(message.id ?? "");
      this.after(HEARTBEAT, () => this.ping());
      return this.listener.heard(message);
    }
    this.after(HEARTBEAT, () => this.ping());
  }

  private discard(): void {
    clearTimeout(this.timer);
    this.uploads.clear();
    this.parts = "";
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
