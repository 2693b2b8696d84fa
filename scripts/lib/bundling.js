/** What every page loads, and the two pages that have a byte budget. */
const FRAME = ["app/layout", "app/error", "app/global-error", "app/not-found"];
const HOME = "app/page";
const GAME = "app/game/page";
/** These count against a game's budget too. Each keeps its own copy of what other pages also use. */
const GAME_VIEWS = ["result", "sheet"];

/**
 * @typedef {{ type: string }} Module
 * @typedef {{ chunkGraph: { getModuleChunks: (module: Module) => { name?: string }[] } }} Graph
 */

/**
 * @param {string} name
 * @param {number} priority
 * @param {(usedBy: (page: string) => boolean) => boolean} belongs
 * @returns {object} A webpack cache group: one file for the modules that belong in it.
 */
function fileNamed(name, priority, belongs) {
  /** @type {(module: Module, graph: Graph) => boolean} */
  const test = (module, { chunkGraph }) => {
    const pages = chunkGraph.getModuleChunks(module).map((chunk) => chunk.name);
    const isOurs = module.type.startsWith("javascript") && !pages.includes("main-app");
    return isOurs && belongs((page) => pages.includes(page));
  };
  return { name, priority, test, enforce: true };
}

/** Two large files compress better than the twenty small ones that webpack would make of them. */
export const SHARED_FILES = {
  common: fileNamed("common", 20, (usedBy) => FRAME.some(usedBy) || (usedBy(HOME) && usedBy(GAME))),
  game: fileNamed("game", 10, (usedBy) => usedBy(GAME)),
};

/**
 * Keeps the workers' modules out of the pages' files. In a shared file webpack guards imports by the workers' ids, and
 * its cache keeps those guards when the ids change.
 * @param {{ chunks: Filter, cacheGroups: Record<string, { chunks?: Filter | "all" }> }} splitChunks
 * @returns {void}
 * @typedef {(chunk: { runtime: unknown, name?: string }) => boolean} Filter
 */
export function splitPagesAlone(splitChunks) {
  for (const group of [splitChunks, ...Object.values(splitChunks.cacheGroups)]) {
    const { chunks } = group;
    if (chunks)
      group.chunks = (chunk) =>
        chunk.runtime === "webpack" && !GAME_VIEWS.includes(chunk.name ?? "") && (chunks === "all" || chunks(chunk));
  }
}
