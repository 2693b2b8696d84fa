import { createContext, type ReactNode, use, useState } from "react";
import { dropDraft, holdDraft, type Placement } from "@/lib/commands/play";
import {
  agreesWith,
  asEntered,
  type Draft,
  emptyDraft,
  fitted,
  handedOver,
  isEmpty,
  renumbered,
  saysSomething,
  takenBack,
  type Tapped,
  withoutLast,
} from "@/lib/entry";
import { isDeal, type Position } from "@/lib/hearts";
import { sameJson } from "@/lib/json";
import { at } from "@/lib/lists";
import { thisPhone } from "@/lib/platform/phone";
import { dealsSince, type GameState, isFormat1, type OpenGame, poolOf, type RowLine } from "@/lib/protocol";
import { type HeldDraft, storedDraft } from "@/lib/storage/drafts";
import { useGame } from "./game-context";

interface LiveDraft {
  draft: Draft;
  /** The position that the draft was begun at. */
  position: Position;
  /** Where its entry goes in the protocol. */
  placement: Placement;
  /** The deal that was saved differently while this one was half entered. Saving this one too makes a dispute. */
  rival: RowLine | null;
  /** Whether the game is shown as it now stands, and the half-entered deal waits to be taken up or dropped. */
  aside: boolean;
  change: (draft: Draft) => void;
  /** `change`, for a tap on this phone. */
  tap: (draft: Draft) => void;
  /** Takes back the last tap. Null when there is none. */
  takeBack: (() => void) | null;
  takeUp: () => void;
  forget: () => void;
}

interface DraftProgress {
  draft: Draft;
  seen: string[];
  /** The deals that have come since it was begun. The first is its rival. */
  since: RowLine[];
}

/** What had been seen when the draft was begun. A draft from another copy of the log belongs to the deal that is next. */
function seenBy({ game, state }: OpenGame, { seen }: HeldDraft): string[] {
  const isStep = (id: string): boolean => state.steps.some((step) => step.id === id);
  if (typeof seen !== "number") return seen.every(isStep) ? seen : state.heads;
  const ids = game.log.filter(isFormat1).map(({ id }) => id);
  return ids.slice(0, seen).filter(isStep);
}

function rowsAt(position: Position, keys: readonly string[]): string[] {
  return asEntered(position).seating.map((place) => at(keys, place));
}

/** The people that a held draft stands for at `position`, after each change of seats since it was last tapped. */
function keysOf(state: GameState, position: Position, held: HeldDraft): readonly string[] {
  const now = rowsAt(position, state.keys);
  const { keys = state.keys, rows = now } = held;
  if (sameJson(rows, now)) return keys;
  const tables = [...state.lines.map((line) => rowsAt(line.before, state.keys)), now];
  const begun = tables.findLastIndex((table) => sameJson(table, rows));
  const since = begun < 0 ? [rows, now] : tables.slice(begun);
  return since
    .slice(1)
    .reduce<readonly string[]>((heirs, table, index) => handedOver(heirs, at(since, index), table), keys);
}

/** How a held draft stands to the game as it is now: null once it is saved, from here or anywhere else. */
function standingOf(open: OpenGame, held: HeldDraft): DraftProgress | null {
  const { game, state } = open;
  if (game.log.some((entry) => entry.id === held.id)) return null;
  const seen = seenBy(open, held);
  const since = dealsSince(state, seen);
  const [rival] = since;
  const position = rival?.before ?? state.position;
  const draft = fitted(position, renumbered(held.draft, keysOf(state, position, held), state.keys));
  const settled = rival && isDeal(rival.row) && (isEmpty(draft) || agreesWith(position, draft, rival.row));
  return settled ? null : { draft, seen, since };
}

export function isFromThisPhone(line: RowLine): boolean {
  return line.writtenBy.every(({ by }) => by === thisPhone());
}

/** The half-entered deal. Each tab has its own, and the one last touched survives a reload. */
function useDraft(): LiveDraft {
  const { game, state, owner, share } = useGame();
  const open = { game, state };
  const [held, setHeld] = useState(() => storedDraft(game.id).get());
  const [takenUp, setTakenUp] = useState<string | null>(null);
  const [made, setMade] = useState<{ head: string | null; taps: Tapped[] }>({ head: null, taps: [] });
  const standing = held && standingOf(open, held);
  // Once settled it is gone, or a later correction of that deal would bring it back as a dispute.
  if (held && !standing) setHeld(null);
  const [rival = null, ...later] = standing?.since ?? [];
  // Only a single deal from another tab leaves the draft on screen. Anything more would hide how the game stands.
  const aside = rival !== null && takenUp !== rival.id && (later.length > 0 || !isFromThisPhone(rival));
  const shown = aside ? null : standing;
  const position = (shown && rival?.before) ?? state.position;
  const after = shown && rival ? shown.seen : state.heads;
  // At a live table each may enter their own. In a group one person often scores alone, in seat order.
  const fromOwnRow = (draft: Draft): Draft =>
    owner !== null && !share?.group && position.seating.includes(owner)
      ? { ...draft, active: Math.min(...poolOf(position, owner)) }
      : draft;
  const draft = shown?.draft ?? fromOwnRow(emptyDraft(position));
  // Any saved step may number the players afresh.
  const taps = made.head === state.head ? made.taps : [];
  const lastTap = taps.at(-1);

  function change(next: Draft): void {
    const cleared = isEmpty(next) && !isEmpty(draft);
    const { keys } = state;
    setHeld(
      holdDraft(game.id, { draft: cleared ? fromOwnRow(next) : next, seen: after, keys, rows: rowsAt(position, keys) }),
    );
  }

  function takeBack(): void {
    setMade({ head: state.head, taps: taps.slice(0, -1) });
    change(lastTap ? takenBack(draft, lastTap) : withoutLast(position, draft));
  }

  return {
    draft,
    position,
    placement: { ...(shown && held && { id: held.id }), after },
    rival,
    aside,
    change,
    tap: (next) => {
      const tapped = { before: draft, after: next };
      if (saysSomething(tapped)) setMade({ head: state.head, taps: [...taps, tapped] });
      change(next);
    },
    takeBack: lastTap || !isEmpty(draft) ? takeBack : null,
    takeUp: () => setTakenUp(rival?.id ?? null),
    forget: () => {
      dropDraft(game.id);
      setHeld(null);
      setMade({ head: null, taps: [] });
    },
  };
}

const DraftContext = createContext<LiveDraft | null>(null);

/** The number of the deal that is being entered. It stands apart from the draft, which changes with every tap. */
export const DealNumber = createContext(1);

/** Holds the half-entered deal, so that a tap draws the entry again and nothing around it. */
export function DraftProvider({ children }: { children: ReactNode }): ReactNode {
  const live = useDraft();
  return (
    <DraftContext value={live}>
      <DealNumber value={live.position.deals + 1}>{children}</DealNumber>
    </DraftContext>
  );
}

export function useLiveDraft(): LiveDraft {
  const live = use(DraftContext);
  if (!live) throw new Error("useLiveDraft needs the game screen");
  return live;
}
