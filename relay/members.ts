import {
  digest,
  type Message,
  type Role,
  roomIdOf,
  type RoomKind,
  scorersHashOf,
} from "../lib/sync/transport/messages";

// Who may do what in a room. The room's id is made from its tokens, so nothing has to be stored to check one.

/** A socket that has shown its token. */
export interface Member {
  id: string;
  kind: RoomKind;
  role: Role;
  /** What a proof must lead to. Null for a scorer in a room that has no owner, who needs none. */
  scorersHash: string | null;
  takesParts?: boolean;
  here: string | null;
  /** The number of the last envelope sent to it. */
  read: number;
  /** Whether it has asked for the next page. */
  waiting: boolean;
  /** The room is closed, and this socket only reads what is left. */
  leaving?: boolean;
}

/** Who a hello is from, if its token is this room's. */
export function memberOf(room: string, hello: Message<"hello">): Member | undefined {
  const { kind, role, token, other, owner, takesParts } = hello;
  const scorers = role === "score" ? scorersHashOf(digest(token), owner) : other;
  if (roomIdOf(kind, scorers, role === "score" ? other : digest(token)) !== room) return undefined;
  const scorersHash = role === "score" && !owner ? null : scorers;
  return { id: digest(hello.self), kind, role, scorersHash, takesParts, here: null, read: 0, waiting: true };
}

export function mayClose({ scorersHash }: Member, proof: string | undefined): boolean {
  if (scorersHash === null) return true;
  return proof !== undefined && scorersHashOf(proof.slice(0, 32), digest(proof.slice(32))) === scorersHash;
}
