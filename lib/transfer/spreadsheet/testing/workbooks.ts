import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";

function cellOf(value) {
  if (value instanceof Date) return { value, type: Date, format: "dd/mm/yyyy" };
  return value === "" ? null : { value };
}

/** An xlsx file from rows of cells by the name of the tab. */
export async function workbook(tabs) {
  const sheets = Object.entries(tabs).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cellOf)) }));
  return new Uint8Array(await writeXlsxFile(sheets).toBuffer());
}

/** The workbook with its first tab's XML changed. */
export function withXml(bytes, change) {
  const parts = unzipSync(bytes);
  const tab = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [tab]: strToU8(change(strFromU8(parts[tab]))) }, { mtime: "2026-12-18" });
}

export function withCell(bytes, address, xml) {
  return withXml(bytes, (tab) => tab.replace(new RegExp(`<c r="${address}".*?</c>`), xml));
}
