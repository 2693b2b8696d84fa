import type { CardDeal } from "../../hearts";
import { isDeleted, type OpenGame } from "../../protocol";
import { deal } from "../../testing/games";
import { readBackup } from "../../transfer/backup/backup";
import { suggestMatches } from "../../records/same-person";
import { type Players, playersFrom } from "../../records";
import { previewGroup, previewTable } from "../preview";
import type { Invitation } from "../transport/invitation";
import { valueOf, type World } from "./world";

interface Frozen {
  version: number;
  tables: Record<string, { indexes: (string | string[])[]; multiEntry?: unknown[]; records: unknown[] }>;
}

/** Lays out a database as a released version left it. */
function thaw({ indexedDB, database }: ReturnType<World["phone"]>, { version, tables }: Frozen) {
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => {
    for (const [name, { indexes, multiEntry = [], records }] of Object.entries(tables)) {
      const store = request.result.createObjectStore(name, { keyPath: "id" });
      for (const index of indexes)
        store.createIndex(Array.isArray(index) ? `[${index.join("+")}]` : index, index, {
          multiEntry: multiEntry.includes(index),
        });
      for (const record of records) store.put(record);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

/** A phone with its app open, and the steps that a person takes on several screens. */
export async function newPhone(world: World, name: string, records = {}, frozen?: Frozen) {
  const phone = world.phone(name);
  if (frozen) await thaw(phone, frozen);
  const game = async (id = "game") => valueOf(await phone.read((db) => phone.app.loadGame(db, id)));
  const players = () => phone.read(phone.app.loadPlayers);
  const dump = () =>
    phone.read(async (db) =>
      Object.fromEntries(await Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()]))),
    );
  const delivery = (invitation: Invitation) => {
    const [, envelopes = []] = world.relay.copy();
    const last = envelopes.findLast(({ room }) => room === invitation.roomId);
    return {
      contents: world.relay.contents(invitation),
      skipped: 0,
      cursor: last ? `${last.number}.${last.mark}` : null,
    };
  };

  async function mapping(ids: string[], to: string | null) {
    const games = await Promise.all(ids.map(async (id) => (await game(id)).state));
    return phone.app.mapPlayers(games, await players(), to);
  }

  async function keeping(open: OpenGame, labels: Players) {
    const met = await phone.read((db) => phone.app.strangersIn(db, open, labels));
    return { ...met, matches: suggestMatches(met.strangers, met.candidates) };
  }

  valueOf(await phone.app.write((db) => phone.app.mergeIn(db, records)));
  phone.open();
  return Object.assign(phone, {
    game,
    players,
    dump,
    totals: async (id = "game") => (await game(id)).state.position.totals,
    isDeleted: async (id = "game") => isDeleted((await game(id)).game),
    room: ({ roomId }: Invitation) => phone.read((db) => phone.app.loadRoom(db, roomId)),
    play: async (notation: string, id = "game") => phone.app.saveDeal(await game(id), deal(notation) as CardDeal, {}),
    move: async (ids: string[], to: string | null) => phone.app.moveGames(ids, to, await mapping(ids, to)),
    async found(groupName: string, ids: string[] = []) {
      const id = valueOf(await phone.app.createGroup(groupName, ids, await mapping(ids, "unmade")));
      const invitation = phone.app.newInvitation("group");
      valueOf(await phone.app.shareGroup(id, invitation));
      return { id, invitation };
    },
    async share(id = "game") {
      const invitation = phone.app.newInvitation("table");
      valueOf(await phone.app.shareGame(id, invitation));
      return invitation;
    },
    /** Null if the invitation leads nowhere. */
    async joinGroup(invitation: Invitation) {
      const preview = previewGroup(world.relay.contents(invitation));
      return preview && preview !== "too-new" ? phone.app.joinGroup(preview.group, invitation) : null;
    },
    async joinTable(invitation: Invitation, keep = false) {
      const preview = previewTable(world.relay.contents(invitation));
      if (!preview || preview === "too-new") return null;
      return phone.app.joinTable(
        invitation,
        delivery(invitation),
        keep ? await keeping(preview.open, preview.players) : null,
      );
    },
    async keep(id = "game") {
      const [share] = await phone.read((db) => phone.app.sharesOfGames(db, [id]));
      return share && phone.app.keepTable(share.room, await keeping(await game(id), playersFrom(share.labels)));
    },
    async backup() {
      const file = valueOf(await phone.app.makeBackup({}));
      return valueOf(await readBackup(new Uint8Array(await file.arrayBuffer())));
    },
  });
}

export type Phone = Awaited<ReturnType<typeof newPhone>>;
