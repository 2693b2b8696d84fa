import { onCommit } from "../storage/changes";
import { type Database, read } from "../storage/database";
import { loadRooms } from "../storage/queries/room-state";
import { isPastItsLife } from "./lifecycle";
import { type Session, sessionOf } from "./session";

/** A save is drawn first. */
const SETTLE = 250;
const RETRY = 3000;

/** A closed room is visited too, once, in case the relay has forgotten that it is closed. */
async function roomsToFollow(db: Database): Promise<string[]> {
  const rooms = await loadRooms(db);
  return rooms
    .filter((room) => room.stage !== "expired" && !(room.stage === "closed" && isPastItsLife(room)))
    .map(({ id }) => id);
}

/** Keeps this tab in all of its rooms, whichever screen is open. Returns the way to stop. */
export function followRooms(open: (room: string) => Session = sessionOf): () => void {
  const held = new Map<string, () => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  function hold(rooms: readonly string[]): void {
    for (const [room, release] of held) {
      if (rooms.includes(room)) continue;
      held.delete(room);
      release();
    }
    for (const room of rooms.filter((id) => !held.has(id))) {
      held.set(
        room,
        open(room).subscribe(() => {}),
      );
    }
  }

  async function look(): Promise<void> {
    timer = undefined;
    const rooms = await read(roomsToFollow);
    if (stopped) return;
    if (rooms.ok) hold(rooms.value);
    else lookIn(RETRY);
  }

  function lookIn(delay: number): void {
    timer ??= setTimeout(() => void look(), delay);
  }

  void look();
  const stop = onCommit(["rooms"], () => lookIn(SETTLE));
  return () => {
    stopped = true;
    clearTimeout(timer);
    stop();
    hold([]);
  };
}
