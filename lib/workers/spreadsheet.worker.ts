import { expose } from "comlink";
import { exportCsv } from "../commands/files/export-csv";
import { importGames, packFile, previewImport, undoImport } from "../commands/files/import";
import { ok } from "../result";

const jobs = { wake: () => ok(undefined), packFile, previewImport, importGames, undoImport, exportCsv };

export type SpreadsheetJobs = typeof jobs;
expose(jobs);
