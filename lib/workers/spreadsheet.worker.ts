import { expose } from "comlink";
import { exportCsv } from "../commands/export-csv";
import { importGames, previewImport, undoImport } from "../commands/import";

const jobs = { previewImport, importGames, undoImport, exportCsv };

export type SpreadsheetJobs = typeof jobs;
expose(jobs);
