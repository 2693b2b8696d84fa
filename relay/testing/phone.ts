import { WebSocket } from "ws";
import { RoomConnection } from "../../lib/sync/transport/connection";

// Node 20 has none of its own.
globalThis.WebSocket ??= WebSocket;

/** The app's own connection, with all that it has been told. */
export function openPhone(site: string, options) {
  const phone = { contents: [], skipped: 0, cursor: null, losses: 0, statuses: [], peers: [], drafts: [] };
  const room = new RoomConnection({
    relay: `${site}relay/`,
    cursor: null,
    async onPage({ contents, skipped, cursor }) {
      phone.contents.push(...contents);
      phone.skipped += skipped;
      phone.cursor = cursor;
    },
    onLost: async () => void phone.losses++,
    onStatus: (status) => phone.statuses.push(status),
    onPeers: (peers) => (phone.peers = peers),
    onDraft: (...draft) => phone.drafts.push(draft),
    ...options,
  });
  return Object.assign(phone, { room });
}
