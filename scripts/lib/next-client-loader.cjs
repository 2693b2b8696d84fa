// A webpack loader that slims Next's own code in the browser. Only the export uses it, not the development server.
const { existsSync, readFileSync } = require("node:fs");
const path = require("node:path");

const DIST = path.join(path.dirname(require.resolve("next/package.json")), "dist");

const REFUSE = '() => { throw new Error("Left out by scripts/lib/next-client-loader.cjs"); }';

/** What stands in for the parts that the app never runs: it has no server actions, no `next/script`, and no `next/link` to prefetch. */
const UNUSED = new Map([
  [
    "client/components/router-reducer/reducers/server-action-reducer.js",
    `export const serverActionReducer = ${REFUSE};`,
  ],
  // Next's own error page shows only if app/global-error.tsx fails too, and then works without its looks.
  [
    "client/components/builtin/error-styles.js",
    'export const errorStyles = {}, errorThemeCss = "", WarningIcon = () => null;',
  ],
  ["client/set-attributes-from-props.js", `export const setAttributesFromProps = ${REFUSE};`],
  // Every browser that can draw the app has the other features that this fills in.
  [
    "build/polyfills/polyfill-module.js",
    "URL.canParse ??= (url, base) => { try { return !!new URL(url, base); } catch { return false; } };",
  ],
  ["client/components/prefetch.js", "export function prefetchRoute() {}"],
  [
    "client/components/links.js",
    `export function pingVisibleLinks() {}
     export function setLinkForCurrentNavigation() {}
     export const getLinkForCurrentNavigation = () => null;`,
  ],
  [
    "client/components/segment-cache/scheduler.js",
    `export { cleanup as pingPrefetchScheduler } from "./lru";
     export function pingPrefetchTask() {}
     export const isPrefetchTaskDirty = () => false;
     export const schedulePrefetchTask = ${REFUSE};`,
  ],
]);

/**
 * Next gives the browser its CommonJS build, from which webpack can drop nothing. This swaps in the same file from its
 * ES module build. The path has to stay, since the pages name Next's components by it.
 * @this {{ resourcePath: string }}
 * @param {string} source
 * @returns {string}
 */
module.exports = function slimNextClient(source) {
  const name = path.relative(DIST, this.resourcePath).replaceAll(path.sep, "/");
  const twin = path.join(DIST, "esm", name);
  const slim = UNUSED.get(name) ?? (existsSync(twin) ? readFileSync(twin, "utf8") : source);
  // Next's compiler would have done this, which removes the server's branches.
  return slim.replaceAll(/\btypeof window\b(?!\.)/g, '"object"');
};
