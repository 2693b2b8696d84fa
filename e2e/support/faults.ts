import type { BrowserContext, Page } from "@playwright/test";

/** Every record in the app's database, by table name, read past the app. */
export function storedRecords(page: Page) {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const db = await done(indexedDB.open("svarta-maja"));
    const tables = {};
    for (const name of db.objectStoreNames) tables[name] = await done(db.transaction(name).objectStore(name).getAll());
    db.close();
    return tables;
  });
}

export type WriteFault =
  /** Every write throws an error of this name. */
  | "QuotaExceededError"
  | "UnknownError"
  /** Every write is accepted, and its transaction then aborted. */
  | "abort"
  /** Every transaction is committed, and then reported as aborted. */
  | "lost-answer"
  /** No transaction commits until the fault is lifted. */
  | "slow"
  /** A write of a game is never answered, so a job stays short of its commit, where it can still be cancelled. */
  | "stuck";

/** Makes the writes of the page and its workers fail from now on, or with null lets them through again. */
export async function failWrites(page: Page, fault: WriteFault | null) {
  const patch = (fault: WriteFault | null) => {
    const patched = "writeFault" in self;
    self.writeFault = fault;
    if (patched) return;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...record) {
      const { transaction } = this;
      if (self.writeFault?.endsWith("Error")) throw new DOMException("", self.writeFault);
      const request = put.apply(this, record);
      const hold = () => ["slow", "stuck"].includes(self.writeFault) && (this.count().onsuccess = hold);
      hold();
      if (self.writeFault === "stuck" && this.name === "games") return {};
      if (self.writeFault === "abort") request.addEventListener("success", () => transaction.abort());
      if (self.writeFault === "lost-answer") transaction.oncomplete = transaction.onabort;
      return request;
    };
  };
  for (const scope of [page, ...page.workers()]) await scope.evaluate(patch, fault);
}

/** Lists the page's connections in `window.connections`, and its write transactions' durability in `durabilities`. */
export async function spyOnDatabase(page: Page) {
  await page.addInitScript(() => {
    Object.assign(window, { connections: new Set(), durabilities: [] });
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...options) {
      const transaction = begin.apply(this, options);
      window.connections.add(this);
      if (transaction.mode === "readwrite") window.durabilities.push(transaction.durability);
      return transaction;
    };
  });
}

/** Takes away what a phone lacks over plain HTTP. On localhost a browser has it all. */
export async function actAsPlainHttp(context: BrowserContext) {
  await context.addInitScript(() => {
    for (const name of ["serviceWorker", "wakeLock", "clipboard", "share", "canShare", "storage", "locks"]) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
    delete window.caches;
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
}
