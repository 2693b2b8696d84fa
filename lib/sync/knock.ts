import type { Post } from "../commands/post";
import { type GroupGlimpse, groupGlimpseOf } from "../transfer/bundle";
import { type Glimpse, glimpseOf } from "../transfer/parcel";
import { RoomConnection } from "./transport/connection";
import type { Invitation } from "./transport/invitation";
import type { Refusal } from "./transport/messages";
import { findRelay } from "./transport/relay-address";

export type Answer =
  | { kind: "table"; glimpse: Glimpse; post: Post }
  | { kind: "group"; glimpse: GroupGlimpse }
  | { kind: "refused"; reason: Refusal }
  | { kind: "expired" | "newer-game" | "no-relay" | "offline" };

/** A code can be scanned before the first parcel has reached the relay. */
const GRACE = 1200;

/** Looks into a room and stores nothing, and answers again whenever that changes. Returns the way to stop. */
export function knock(invitation: Invitation, answer: (answer: Answer) => void): () => void {
  let post: Post = { contents: [], skipped: 0, cursor: null };
  let found = false;
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A group's first page is enough, and the rest may be long. */
  function lookForGroup(): void {
    const glimpse = groupGlimpseOf(post.contents);
    if (glimpse) stop();
    if (glimpse) answer(glimpse === "too-new" ? { kind: "newer-game" } : { kind: "group", glimpse });
  }

  function look(): void {
    const glimpse = glimpseOf(post.contents);
    clearTimeout(timer);
    found = glimpse !== null;
    if (glimpse) answer(glimpse === "too-new" ? { kind: "newer-game" } : { kind: "table", glimpse, post });
    else timer = setTimeout(() => answer({ kind: "expired" }), GRACE);
  }

  async function explain(): Promise<void> {
    const relay = await findRelay();
    if (!stopped && connection.status.kind === "offline") answer({ kind: relay === "none" ? "no-relay" : "offline" });
  }

  const connection = new RoomConnection({
    invitation,
    cursor: null,
    onPage({ contents, skipped, cursor }) {
      post = { contents: [...post.contents, ...contents], skipped: post.skipped + skipped, cursor };
      if (invitation.kind === "group") lookForGroup();
      if (!stopped && connection.status.kind === "live") look();
      return Promise.resolve();
    },
    onLost() {
      post = { ...post, cursor: null };
      return Promise.resolve();
    },
    onStatus(status) {
      clearTimeout(timer);
      if (status.kind === "live") look();
      else if (status.kind === "refused") answer({ kind: "refused", reason: status.reason });
      else if (status.kind === "offline" && !found) void explain();
    },
  });

  function stop(): void {
    stopped = true;
    clearTimeout(timer);
    connection.disconnect();
  }
  return stop;
}
