import Dexie from "dexie";
import { expect, test } from "vitest";
import { storageError } from "./errors";

const quota = new DOMException("", "QuotaExceededError");

test.each([
  ["as it is", quota],
  ["inside an abort", new Dexie.AbortError(quota)],
  ["among the failures of a bulk write", new Dexie.BulkError("", [quota])],
])("a full disk is recognised %s", (_, error) => {
  expect(storageError(error, "storage-lost")).toEqual({ kind: "storage-full" });
});

test("the innermost cause is the one named", () => {
  const error = new Dexie.DatabaseClosedError(new DOMException("", "UnknownError"));
  expect(storageError(error, "storage-lost")).toEqual({ kind: "storage-lost", detail: "UnknownError" });
});
