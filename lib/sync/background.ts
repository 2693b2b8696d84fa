import { forgetOldTables, roomsWithPost } from "../commands/live-table";
import { onCommit } from "../storage/changes";
import { read } from "../storage/database";

/** A save is drawn first. Its screen keeps the room meanwhile, and for longer than this after it is left. */
const SETTLE = 250;
const RETRY = 3000;

/** Follows the groups and sends what waits in the outbox, whichever screen is open. With neither, no connection is even loaded. */
export function sendInBackground(): () => void {
  const held = new Map<string, Promise<(() => void) | undefined>>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  function hold(rooms: readonly string[]): void {
    for (const [room, release] of held) {
      if (rooms.includes(room)) continue;
      held.delete(room);
      void release.then((letGo) => letGo?.());
    }
    for (const room of rooms.filter((id) => !held.has(id))) {
      const release = import("./session").then(
        ({ sessionOf }) => sessionOf(room).subscribe(() => {}),
        () => void held.delete(room),
      );
      held.set(room, release);
    }
  }

  async function look(): Promise<void> {
    timer = undefined;
    const rooms = await read(roomsWithPost);
    if (stopped) return;
    if (rooms.ok) hold(rooms.value);
    else lookIn(RETRY);
  }

  function lookIn(delay: number): void {
    timer ??= setTimeout(() => void look(), delay);
  }

  void forgetOldTables();
  void look();
  const stop = onCommit(["rooms", "outbox"], () => lookIn(SETTLE));
  return () => {
    stopped = true;
    clearTimeout(timer);
    stop();
    hold([]);
  };
}
