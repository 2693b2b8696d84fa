import crc32 from "crc-32";
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { sum } from "../../../lists";
import { fail, ok, type Result } from "../../../result";
import { type Grid, type GridRow, MAX_CELLS, MAX_UNPACKED_BYTES, type SpreadsheetError } from "../types";
import { addRow } from "./cells";

type Parts = Map<string, Uint8Array>;

/** Deflate packs at most about 1,000 to 1, so one step cannot overshoot the limit by much. */
const STEP = 4096;
const TOO_LARGE = { kind: "too-large-unpacked", max: MAX_UNPACKED_BYTES } as const;
const DAMAGED = { kind: "damaged-workbook" } as const;

/** fflate checks no checksums, and a flipped bit can be a changed score. */
function checksumsHold(zip: Uint8Array, parts: Parts): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const listed = new Set<number>();
  for (let at = zip.indexOf(0x50); at >= 0 && at + 20 <= zip.length; at = zip.indexOf(0x50, at + 1)) {
    if (view.getUint32(at) === 0x504b0102) listed.add(view.getInt32(at + 16, true));
  }
  return [...parts.values()].every((part) => listed.has(crc32.buf(part)));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(chunks.map((chunk) => chunk.length)));
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}

/** The workbook's XML. The sizes that a zip states can lie, so the bytes are also counted as they come. */
function unpack(zip: Uint8Array): Result<Parts, SpreadsheetError> {
  const sizes = new Map<string, number>();
  unzipSync(zip, { filter: ({ name, originalSize }) => (sizes.set(name, originalSize), false) });
  if (sum([...sizes.values()]) > MAX_UNPACKED_BYTES) return fail(TOO_LARGE);
  if (!sizes.has("xl/workbook.xml")) return fail({ kind: "other-format", format: "other-zip" });

  const wanted = new Set([...sizes.keys()].filter((name) => /^xl\/.*\.(xml|rels)$/.test(name)));
  const parts: Parts = new Map();
  let unpacked = 0;
  const stream = new Unzip((file) => {
    if (!wanted.has(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (last) parts.set(file.name, joined(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += STEP) {
    stream.push(zip.subarray(start, start + STEP), start + STEP >= zip.length);
    if (unpacked > MAX_UNPACKED_BYTES) return fail(TOO_LARGE);
  }
  return parts.size === wanted.size && checksumsHold(zip, parts) ? ok(parts) : fail(DAMAGED);
}

/** Rows times columns, which is what the library will allocate. */
function extentOf(xml: string): number {
  let [rows, columns] = [1, 1];
  for (const [, letters = "", row] of xml.matchAll(/\sr\s*=\s*["']([^"'\d]*)([^"']*)["']/g)) {
    rows = Math.max(rows, Number(row) || 0);
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** Drops cells and rows that are only formatted, and makes #REF! text: the library would read it as a blank. */
function tidyTab(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, "")
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, "")
    .replaceAll(' t="e"', ' t="str"');
}

/** A tab that is only a chart has no cells, and the library would call the workbook broken. */
function dropCharts(parts: Parts): void {
  const xmlOf = (name: string): string => strFromU8(parts.get(name) ?? new Uint8Array());
  const links = xmlOf("xl/_rels/workbook.xml.rels").match(/<[^<>]*\/(chart|dialog|macro)sheet["'][^<>]*>/gi) ?? [];
  const ids = links.map((link) => /\sId=(["'].*?["'])/.exec(link)?.[1]);
  const isChart = (tab: string): boolean => ids.includes(/:id=(["'].*?["'])/.exec(tab)?.[1] ?? "");
  const kept = xmlOf("xl/workbook.xml").replace(/<(\w+:)?sheet\s[^<>]*>(<\/\1sheet>)?/g, (tab) =>
    isChart(tab) ? "" : tab,
  );
  parts.set("xl/workbook.xml", strToU8(kept));
}

function cellText(value: unknown): string {
  // A formula can leave 16.999999999999996 behind.
  if (typeof value === "number") return String(Number(value.toPrecision(12)));
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return typeof value === "string" ? value : "";
  if (Number.isNaN(value.getTime())) return "?";
  const [date = "", time = ""] = new Date(value.getTime() + 500).toISOString().slice(0, 16).split("T");
  if (date < "1905") return time;
  return time === "00:00" ? date : `${date} ${time}`;
}

async function readTabs(zip: Uint8Array): Promise<Result<Grid[], SpreadsheetError>> {
  const parts = unpack(zip);
  if (!parts.ok) return parts;
  let cells = 0;
  for (const [name, part] of parts.value) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    const tab = tidyTab(xml);
    cells += extentOf(tab);
    if (cells > MAX_CELLS) return fail({ kind: "too-many-cells", max: MAX_CELLS });
    parts.value.set(name, strToU8(tab));
  }

  dropCharts(parts.value);
  // Stored, not deflated: the library would inflate in a blob: worker, which the content policy forbids.
  const stored = zipSync(Object.fromEntries(parts.value), { level: 0 });
  const grids: Grid[] = [];
  for (const { sheet, data } of await readXlsxFile(new Blob([stored]))) {
    const rows: GridRow[] = [];
    for (const [index, row] of data.entries()) addRow(rows, index + 1, row.map(cellText));
    grids.push({ name: sheet, rows });
  }
  return ok(grids);
}

/** Every tab of an xlsx file. A formula gives the value that was saved with it. */
export function workbookGrids(zip: Uint8Array): Promise<Result<Grid[], SpreadsheetError>> {
  return readTabs(zip).catch(() => fail(DAMAGED));
}
