import { fail, ok, type Result } from "../../result";
import { type Allowance, type Message, type PhoneMessage, refilled } from "./messages";

/** Envelopes on their way at once. More would hold up heartbeats and drafts on a slow network. */
const WINDOW = 4;
const RETRY_REFUSED = 30_000;

/** `too-large`: send it in smaller parts. `ended`: by `disconnect`, or by a final refusal. */
export type Sent = Result<null, "too-large" | "watch-only" | "not-owner" | "ended">;

type Limits = Message<"welcome">["limits"];

interface Outgoing {
  body: string;
  /** Or the number that the relay stored it under. */
  stage: "waiting" | "sent" | number;
  done: ((result: Sent) => void)[];
}

/** Holds envelopes until they are safe, and sends them and all else at a pace that the relay accepts. */
export class Sender {
  private readonly envelopes = new Map<string, Outgoing>();
  /** Short messages go ahead of envelopes, and are lost with their socket. */
  private queue: PhoneMessage[] = [];
  /** Known from a socket's welcome until it drops. */
  private limits: Limits | undefined;
  private allowance: Allowance = { left: 0, at: 0 };
  private pacer: ReturnType<typeof setTimeout> | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly transmit: (message: PhoneMessage) => void) {}

  get isOpen(): boolean {
    return this.limits !== undefined;
  }

  get isEmpty(): boolean {
    return this.envelopes.size === 0;
  }

  has(id: string): boolean {
    return this.envelopes.has(id);
  }

  put(id: string, body: string): Promise<Sent> {
    const envelope = this.envelopes.get(id) ?? { body, stage: "waiting", done: [] };
    this.envelopes.set(id, envelope);
    return new Promise((resolve) => {
      envelope.done.push(resolve);
      this.flush();
    });
  }

  say(message: PhoneMessage): void {
    if (this.isOpen) this.queue.push(message);
    this.flush();
  }

  open(limits: Limits): void {
    this.limits = limits;
    this.allowance = { left: limits.burst, at: Date.now() };
    this.flush();
  }

  stored(id: string, number: number): void {
    const envelope = this.envelopes.get(id);
    if (envelope) envelope.stage = number;
    this.flush();
  }

  /** The relay has no space for now. After a pause the envelopes are tried again, and `retry` is called. */
  refused(id: string | undefined, retry: () => void): void {
    const envelope = this.envelopes.get(id ?? "");
    if (envelope) envelope.stage = "waiting";
    this.pause ??= setTimeout(() => {
      this.pause = undefined;
      retry();
      this.flush();
    }, RETRY_REFUSED);
  }

  /** The phone's cursor has come this far. */
  passed(number: number): void {
    for (const [id, { stage }] of this.envelopes) {
      if (typeof stage === "number" && stage <= number) this.settle(id, ok(null));
    }
  }

  dropped(): void {
    clearTimeout(this.pacer);
    clearTimeout(this.pause);
    this.limits = this.pause = undefined;
    this.queue = [];
    for (const envelope of this.envelopes.values()) envelope.stage = "waiting";
  }

  end(): void {
    for (const id of this.envelopes.keys()) this.settle(id, fail("ended"));
  }

  private settle(id: string, result: Sent): void {
    for (const done of this.envelopes.get(id)?.done ?? []) done(result);
    this.envelopes.delete(id);
  }

  private nextEnvelope({ envelopeBytes }: Limits): PhoneMessage | undefined {
    let onTheWay = 0;
    for (const [id, envelope] of this.envelopes) {
      if (envelope.stage === "sent" && ++onTheWay >= WINDOW) break;
      if (envelope.stage !== "waiting") continue;
      envelope.stage = "sent";
      if (envelope.body.length <= envelopeBytes) return { type: "put", id, body: envelope.body };
      this.settle(id, fail("too-large"));
    }
    return undefined;
  }

  /** Stays well within the relay's pace, since the network may bunch messages up. */
  private flush(): void {
    const { limits } = this;
    if (!limits) return;
    const perSecond = limits.messagesPerSecond * 0.8;
    this.allowance = refilled(this.allowance, Date.now(), perSecond, Math.max(limits.burst / 2, 1));
    for (; this.allowance.left >= 1; this.allowance.left--) {
      const message = this.queue.shift() ?? (this.pause ? undefined : this.nextEnvelope(limits));
      if (!message) return;
      this.transmit(message);
    }
    clearTimeout(this.pacer);
    this.pacer = setTimeout(() => this.flush(), 1000 / perSecond);
  }
}
