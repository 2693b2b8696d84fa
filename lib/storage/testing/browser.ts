import "fake-indexeddb/auto";
import Dexie from "dexie";
import { vi } from "vitest";
import type { Result } from "../../result";
import { webStorage } from "./web-storage";

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** A browser with nothing stored. */
export function newBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", webStorage());
  vi.stubGlobal("sessionStorage", webStorage());
  Dexie.dependencies.indexedDB = indexedDB;
}

/** The storage code loaded anew, with a connection of its own. */
export async function newTab() {
  vi.resetModules();
  return {
    ...(await import("../database")),
    ...(await import("../queries/games")),
    ...(await import("../merge-in")),
    ...(await import("../../commands/files/backup")),
    ...(await import("../../commands/files/restore")),
    ...(await import("../../commands/erase")),
    ...(await import("../../commands/game")),
    ...(await import("../../commands/play")),
    ...(await import("../../commands/evenings")),
    ...(await import("../../commands/house-rules")),
    ...(await import("../../commands/files/link")),
    ...(await import("../../commands/players")),
    ...(await import("../queries/summaries")),
    ...(await import("../write")),
    ...(await import("../../platform/settings")),
  };
}

export type Tab = Awaited<ReturnType<typeof newTab>>;
type Tables = Partial<Record<string, unknown[]>>;

/** Opens the database as other code than ours would. */
export function openNatively(version?: number, upgrade?: (db: IDBDatabase) => void) {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("svarta-maja", version);
    request.onupgradeneeded = () => upgrade?.(request.result);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Lays out a database as a released version left it. */
export function openFrozen({ version, tables }) {
  return openNatively(version, (db) => {
    for (const [name, { indexes, records }] of Object.entries(tables)) {
      const store = db.createObjectStore(name, { keyPath: "id" });
      for (const index of indexes) store.createIndex(Array.isArray(index) ? `[${index.join("+")}]` : index, index);
      for (const record of records) store.put(record);
    }
  });
}

export async function putRaw(tab: Tab, tables: Tables) {
  valueOf(await tab.read((db) => Promise.all(db.tables.map((table) => table.bulkPut(tables[table.name] ?? [])))));
}

export async function dump(tab: Tab) {
  const tables = await tab.read((db) =>
    Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()] as const)),
  );
  return Object.fromEntries(valueOf(tables));
}
