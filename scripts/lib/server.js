import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import sirv from "sirv";

export const EXPORT_FOLDER = path.resolve(import.meta.dirname, "../../out");

/** @typedef {{ port: number, url: string, close: () => Promise<void> }} Site */

/**
 * Serves an export. Port 0 picks a free one.
 * @param {{ folder?: string, port?: number, host?: string, basePath?: string }} [options]
 * @returns {Promise<Site>}
 */
export async function serve({ folder = EXPORT_FOLDER, port = 0, host = "127.0.0.1", basePath = "" } = {}) {
  // `dev` looks files up on each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  const notFound = readFileSync(path.join(folder, "404.html"));

  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    if (!url.startsWith(`${basePath}/`)) return void response.writeHead(302, { Location: `${basePath}/` }).end();
    request.url = url.slice(basePath.length);
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.url.startsWith("/_next/static/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    files(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
      response.end(notFound);
    });
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, host, () => resolve(undefined)));

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    port: address.port,
    url: `http://localhost:${address.port}${basePath}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
