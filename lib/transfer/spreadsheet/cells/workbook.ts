import crc32 from "crc-32";
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { sum } from "../../../lists";
import { fail, ok, type Result } from "../../../result";
import { type Grid, type GridRow, MAX_CELLS, MAX_UNPACKED_BYTES, type SpreadsheetError } from "../types";
import { addRow, countKinds, tidyCell } from "./cells";
import { reshaped } from "./reshape";
import { isNote, noteCells } from "./typed-note";

type Parts = Map<string, Uint8Array>;
type Tabs = Result<{ sheet: string; data: unknown[][] }[], SpreadsheetError>;

/** Deflate packs at most about 1,000 to 1, so one step cannot overshoot the limit by much. */
const STEP = 4096;
const TOO_LARGE = { kind: "too-large-unpacked", max: MAX_UNPACKED_BYTES } as const;
const TOO_MANY_CELLS = { kind: "too-many-cells", max: MAX_CELLS } as const;
const OTHER_ZIP = { kind: "other-format", format: "other-zip" } as const;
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
  if (!sizes.has("xl/workbook.xml") && !(sizes.has("mimetype") && sizes.has("content.xml"))) return fail(OTHER_ZIP);

  const wanted = new Set([...sizes.keys()].filter((name) => /^(xl\/.*\.(xml|rels)|mimetype|content\.xml)$/.test(name)));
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
  // OpenDocument writes a time of day as a length of time.
  if (!(value instanceof Date))
    return typeof value === "string" ? value.replace(/^PT(\d\d)H(\d\d)M[\d.]+S$/, "$1:$2") : "";
  if (Number.isNaN(value.getTime())) return "?";
  const [date = "", time = ""] = new Date(value.getTime() + 500).toISOString().slice(0, 16).split("T");
  if (date < "1905") return time;
  return time === "00:00" ? date : `${date} ${time}`;
}

/** Stored, not deflated: a library would inflate in a blob: worker, which the content policy forbids. */
function repacked(parts: Parts): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

async function excelTabs(parts: Parts): Promise<Tabs> {
  let cells = 0;
  for (const [name, part] of parts) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    const tab = tidyTab(xml);
    cells += extentOf(tab);
    if (cells > MAX_CELLS) return fail(TOO_MANY_CELLS);
    parts.set(name, strToU8(tab));
  }
  dropCharts(parts);
  const { default: readXlsxFile } = await import("read-excel-file/universal");
  return ok(await readXlsxFile(new Blob([repacked(parts)])));
}

/** Rows times columns of all the tabs. One tag can stand for a million rows. */
function openExtentOf(xml: string): number {
  let [cells, row, column, rows, columns] = [0, 0, 0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:[\w.-]+:)?(table|table-row|(?:covered-)?table-cell)(?=[\s/>])[^<>]*>/g)) {
    const times = Math.max(Number(/-repeated\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? 1), 1);
    if (name === "table") [cells, row, rows, columns] = [cells + rows * columns, 0, 0, 0];
    else if (name === "table-row") [row, column] = [row + times, 0];
    else {
      column += times;
      if (!tag.endsWith("/>") || /value|formula|spanned/.test(tag)) [rows, columns] = [row, Math.max(columns, column)];
    }
  }
  return cells + rows * columns;
}

async function openDocumentTabs(parts: Parts): Promise<Tabs> {
  const textOf = (name: string): string => strFromU8(parts.get(name) ?? new Uint8Array());
  if (!textOf("mimetype").includes("opendocument.spreadsheet")) return fail(OTHER_ZIP);
  // The library would fill in cells that are only formatted, and pass over rows that are grouped or repeated in print.
  const xml = textOf("content.xml")
    .replace(/\stable:style-name=("[^"<]*"|'[^'<]*')|<\/?table:table-(header-rows|row-group|rows)\b[^<>]*>/g, "")
    .replace(/<text:s\s[^<>]*\/>/g, " ");
  if (!(openExtentOf(xml) <= MAX_CELLS)) return fail(TOO_MANY_CELLS);
  const { readOds } = await import("hucre/ods");
  const { sheets } = await readOds(repacked(parts.set("content.xml", strToU8(xml))));
  return ok(sheets.map(({ name, rows }) => ({ sheet: name, data: rows })));
}

/** People type notes into cells too. A long tab is a table. */
function retyped(cells: string[][]): { rows: string[][]; typed?: string[] } {
  if (cells.length > 5000 || cells.some(({ length }) => length > 50)) return { rows: cells };
  const written = cells.map((row) => row.map(tidyCell).join("\t"));
  const lines = reshaped(written);
  const rows = lines === written ? cells : lines.map((line) => line.split("\t"));
  return isNote(lines.slice(0, 200), countKinds(rows.slice(0, 200).flat()).number)
    ? { rows: noteCells(lines), typed: lines }
    : { rows };
}

async function readTabs(zip: Uint8Array): Promise<Result<Grid[], SpreadsheetError>> {
  const parts = unpack(zip);
  if (!parts.ok) return parts;
  const tabs = await (parts.value.has("xl/workbook.xml") ? excelTabs : openDocumentTabs)(parts.value);
  if (!tabs.ok) return tabs;
  const grids = tabs.value.map(({ sheet, data }) => {
    const rows: GridRow[] = [];
    const read = retyped(data.map((own) => own.map(cellText)));
    for (const [index, row] of read.rows.entries()) addRow(rows, index + 1, row, read.typed?.[index]);
    return { name: sheet, rows };
  });
  return ok(grids);
}

/** Every tab of an xlsx or ods file. A formula gives the value that was saved with it. */
export function workbookGrids(zip: Uint8Array): Promise<Result<Grid[], SpreadsheetError>> {
  return readTabs(zip).catch(() => fail(DAMAGED));
}
