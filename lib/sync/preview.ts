import { isTooNew } from "../format";
import { mergeGames, type OpenGame, readEntry, readGame } from "../protocol";
import { type Group, type Player, type Players, playersFrom, readGroup, readPlayer } from "../records";
import { successes } from "../result";
import type { Delivery } from "./inbox";
import { readPayloads } from "./payload";
import { logWith, mergeLabels } from "./policies/games";
import { tableCopies } from "./policies/table";
import { RoomConnection } from "./transport/connection";
import type { Invitation } from "./transport/invitation";
import type { Refusal } from "./transport/messages";
import { findRelay } from "./transport/relay-address";

// What an invitation leads to, shown before anything is stored.

export interface TablePreview {
  open: OpenGame;
  players: Players;
}

export interface GroupPreview {
  group: Group;
  /** Those in the room's first page. */
  players: Player[];
}

/** The latest game in what a table's room has sent. */
export function previewTable(contents: readonly unknown[]): TablePreview | "too-new" | null {
  const changes = readPayloads(contents).changes.filter(({ list }) => list === "games");
  const latest = changes.filter(({ record }) => record).sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
  const id = latest.at(-1)?.id ?? "";
  const own = changes.filter((change) => change.id === id);
  const log = logWith(undefined, [{ list: "games", id, log: own.flatMap(({ log = [] }) => log.filter(readEntry)) }]);
  const [first, ...later] = own.flatMap((change) => tableCopies(id, [change], log ?? []) ?? []);
  if (!first) return own.some(({ record }) => isTooNew(record)) ? "too-new" : null;
  const open = later.reduce((all, copy) => {
    const merged = mergeGames(all.game, copy.game);
    const read = merged.ok ? readGame(merged.value) : merged;
    return read.ok ? read.value : all;
  }, first);
  const labels = own.flatMap((change) => change.labels ?? []);
  return { open, players: playersFrom(mergeLabels([], labels)) };
}

/** The group in what its room has sent. */
export function previewGroup(contents: readonly unknown[]): GroupPreview | "too-new" | null {
  const { changes } = readPayloads(contents);
  const recordsOf = (list: string): unknown[] =>
    changes.filter((each) => each.list === list).map(({ record }) => record);
  const [first, ...later] = successes(recordsOf("groups").map(readGroup));
  if (!first) return recordsOf("groups").some(isTooNew) ? "too-new" : null;
  const players = new Map(successes(recordsOf("players").map(readPlayer)).map((player) => [player.id, player]));
  const group = later.findLast(({ id }) => id === first.id) ?? first;
  return { group, players: [...players.values()].filter(({ aliasOf }) => aliasOf === null) };
}

export type Answer =
  | { kind: "table"; preview: TablePreview; delivery: Delivery }
  | { kind: "group"; preview: GroupPreview }
  | { kind: "refused"; reason: Refusal }
  | { kind: "expired" | "newer-game" | "no-relay" | "offline" };

/** A code can be scanned before the first envelope has reached the relay. */
const GRACE = 1200;

/** Looks into a room and stores nothing, and answers again whenever that changes. Returns the way to stop. */
export function previewRoom(invitation: Invitation, answer: (answer: Answer) => void): () => void {
  let delivery: Delivery = { contents: [], skipped: 0, cursor: null };
  let found = false;
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A group's first page is enough, and the rest may be long. */
  function lookForGroup(): void {
    const preview = previewGroup(delivery.contents);
    if (preview) stop();
    if (preview) answer(preview === "too-new" ? { kind: "newer-game" } : { kind: "group", preview });
  }

  function look(): void {
    const preview = previewTable(delivery.contents);
    clearTimeout(timer);
    found = preview !== null;
    if (preview) answer(preview === "too-new" ? { kind: "newer-game" } : { kind: "table", preview, delivery });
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
      delivery = { contents: [...delivery.contents, ...contents], skipped: delivery.skipped + skipped, cursor };
      if (invitation.kind === "group") lookForGroup();
      if (!stopped && connection.status.kind === "live") look();
      return Promise.resolve();
    },
    onLost() {
      delivery = { ...delivery, cursor: null };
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
