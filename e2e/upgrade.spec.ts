import frozen from "../lib/storage/testing/database-version-1.json" with { type: "json" };
import { storedRecords } from "./support/faults";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("a tab that dies halfway through the database's upgrade loses nothing @journey", async ({ page, context }) => {
  await page.goto("icons/icon.svg");
  await page.evaluate(async ({ version, tables }) => {
    const request = indexedDB.open("svarta-maja", version);
    request.onupgradeneeded = () => {
      for (const [name, { indexes, records }] of Object.entries(tables)) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        for (const index of indexes) store.createIndex(Array.isArray(index) ? `[${index.join("+")}]` : index, index);
        for (const record of records) store.put(record);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, frozen);
  const before = await storedRecords(page);

  const doomed = await context.newPage();
  await doomed.addInitScript(() => {
    const create = IDBDatabase.prototype.createObjectStore;
    IDBDatabase.prototype.createObjectStore = function (...options) {
      const store = create.apply(this, options);
      // A request that is always pending keeps the upgrade from committing.
      const hold = () => (store.count().onsuccess = () => ((window.halfway = true), hold()));
      hold();
      return store;
    };
  });
  await doomed.goto("./");
  await doomed.waitForFunction(() => window.halfway);
  await doomed.close();
  expect(await storedRecords(page)).toEqual(before);

  const table = new Table(page);
  await table.open("eventful");
  await table.expectTotals([13, 38, 22, 26]);
  expect(await storedRecords(page)).toMatchObject(before);
});
