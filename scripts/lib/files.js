import { readdirSync } from "node:fs";
import path from "node:path";

/**
 * @param {string} folder
 * @returns {string[]} The full path of every file in the folder and below, sorted.
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}
