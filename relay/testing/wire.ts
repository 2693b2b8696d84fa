import { once } from "node:events";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { WebSocket } from "ws";
import { type Invitation, type Keys, keysOf, versionFor } from "../../lib/sync/transport/invitation";
import { type Closing, type Message, PONG, type RelayMessage } from "../../lib/sync/transport/messages";
import { bytesOf, envelopeId, seal, unseal } from "../../lib/sync/transport/keys";

/** A bare socket to a room. Unlike the app's connection it says whatever it is told to, and never comes back. */
export class Wire {
  readonly keys: Keys;
  readonly socket: WebSocket;
  readonly closed: Promise<unknown>;
  /** What has come and has not been taken by `next`. */
  readonly inbox: RelayMessage[] = [];
  /** If set, messages go here and not to the inbox. */
  listener: ((message: RelayMessage) => void) | undefined;
  private wake = (): void => undefined;

  constructor(
    site: string,
    private readonly invitation: Invitation,
    headers: Record<string, string> = {},
  ) {
    this.keys = keysOf(invitation);
    const url = `${site.replace("http://localhost", "ws://127.0.0.1")}relay/rooms/${invitation.roomId}`;
    this.socket = new WebSocket(url, { headers }).on("error", () => undefined);
    this.closed = new Promise((resolve) => this.socket.on("close", resolve)).finally(() => this.wake());
    this.socket.on("message", (data: Buffer) => {
      if (String(data) === PONG) return;
      const message = JSON.parse(String(data)) as RelayMessage;
      if (this.listener) return this.listener(message);
      this.inbox.push(message);
      this.wake();
    });
  }

  async open(): Promise<this> {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, "open");
    return this;
  }

  say(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  hello(changes: object = {}): object {
    const { kind, role } = this.invitation;
    const { token, other, owner } = this.keys;
    const self = bytesToHex(randomBytes(16));
    return {
      type: "hello",
      version: versionFor(this.invitation),
      kind,
      role,
      token,
      other,
      owner,
      self,
      cursor: null,
      ...changes,
    };
  }

  async enter(changes: object = {}): Promise<Message<"welcome" | "refused">> {
    (await this.open()).say(this.hello(changes));
    return this.next("welcome", "refused");
  }

  /** Takes the oldest message of one of these types. Throws if the socket closes first. */
  async next<Type extends RelayMessage["type"]>(...types: Type[]): Promise<Extract<RelayMessage, { type: Type }>> {
    for (;;) {
      const index = this.inbox.findIndex(({ type }) => types.includes(type as Type));
      if (index >= 0) return this.inbox.splice(index, 1)[0] as Extract<RelayMessage, { type: Type }>;
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error(`Closed before any ${types.join(" or ")}`);
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  envelope(content: unknown): Message<"put"> {
    const bytes = bytesOf(content);
    return { type: "put", id: envelopeId(this.keys, bytes), body: seal(this.keys, "envelope", bytes) };
  }

  put(content: unknown): Promise<Message<"stored" | "refused">> {
    this.say(this.envelope(content));
    return this.next("stored", "refused");
  }

  close(why: Closing): void {
    this.say({ type: "close", why, proof: this.keys.proof });
  }

  contentsOf({ envelopes }: Message<"page">): unknown[] {
    return envelopes.map(({ body }) => unseal(this.keys, "envelope", body));
  }

  /** Reads pages until none is left. */
  async readAll(): Promise<unknown[]> {
    const contents: unknown[] = [];
    for (;;) {
      const page = await this.next("page");
      contents.push(...this.contentsOf(page));
      this.say({ type: "more" });
      if (page.left === 0) return contents;
    }
  }
}
