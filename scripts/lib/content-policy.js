import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { filesUnder } from "./files.js";
import { relayUrl } from "./relay-url.js";

const CHARSET = '<meta charSet="utf-8"/>';

/**
 * @param {string} html
 * @returns {string}
 */
function policyFor(html) {
  const hashes = [...html.matchAll(/<script(?![^>]*\bsrc=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  const relay = relayUrl() && new URL(relayUrl()).origin;
  return [
    "default-src 'self'",
    `script-src 'self' ${[...new Set(hashes)].join(" ")}`,
    // Players' colours and chart geometry are style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    ...(relay ? [`connect-src 'self' ${relay} ${relay.replace("http", "ws")}`] : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

/**
 * Puts a content security policy in every page: a static host may not let us set headers.
 * Next's inline scripts differ from page to page, so each is allowed by its hash.
 * @param {string} folder
 * @returns {void}
 */
export function addContentPolicy(folder) {
  for (const file of filesUnder(folder).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(file, "utf8");
    if (!html.includes(CHARSET)) throw new Error(`${file} has no charset tag to put the policy after`);
    const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}"/>`;
    writeFileSync(file, html.replace(CHARSET, CHARSET + tag));
  }
}
