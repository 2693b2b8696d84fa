import { forgetOldTables, roomsWithPost } from "../commands/live-table";
import { watch } from "../storage/database";

/** Follows the groups and sends what waits in the outbox, whichever screen is open. With neither, no connection is even loaded. */
export function sendInBackground(): () => void {
  const held = new Map<string, Promise<(() => void) | undefined>>();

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

  void forgetOldTables();
  const stop = watch(roomsWithPost, (rooms) => rooms.ok && hold(rooms.value));
  return () => {
    stop();
    hold([]);
  };
}
