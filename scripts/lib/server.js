import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import send from "send";
import { KEPT_FOR_GOOD, SITE_HEADERS } from "./headers.js";

export const EXPORT_FOLDER = path.resolve(import.meta.dirname, "../../out");

/**
 * @typedef {{ port: number, url: string, close: () => Promise<void> }} Site
 * @typedef {Omit<import("../../relay/node").Relay, "close">} Relay
 */

/** The files that the build also writes compressed. */
const PACKED = /^\/(?:_next\/static\/[\w/.~-]+\.(js|css)|(?:\w+\/)?index\.(html))$/;

/**
 * @param {string} folder
 * @param {string} file The path of the address, from the start page.
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @returns {void}
 */
function sendFile(folder, file, request, response) {
  const named = file.endsWith("/") ? `${file}index.html` : file;
  const type = PACKED.exec(named)?.slice(1).join("");
  const takesGzip = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers["accept-encoding"] ?? "");
  const isThere = (/** @type {string} */ name) => existsSync(path.join(folder, name));
  const packed = type && takesGzip && !request.headers.range && isThere(named) && isThere(`${named}.gz`);
  send(request, packed ? `${named}.gz` : file, { root: folder })
    .on("headers", () => {
      response.setHeader("Cache-Control", file.startsWith("/_next/static/") ? KEPT_FOR_GOOD : "no-cache");
      if (type) response.setHeader("Vary", "Accept-Encoding");
      if (!packed) return;
      response.setHeader("Content-Encoding", "gzip");
      response.setHeader("Content-Type", `text/${type === "js" ? "javascript" : type}; charset=utf-8`);
    })
    .on("directory", () => sendFile(folder, `${file}/index.html`, request, response))
    .on("error", ({ status, headers }) => {
      if (response.headersSent) return void response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.setHeaders(new Headers(SITE_HEADERS));
      const page = path.join(folder, "404.html");
      if (status !== 404 || !existsSync(page)) return void response.writeHead(status, headers).end();
      response.writeHead(404, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
      response.end(readFileSync(page));
    })
    .pipe(response);
}

/**
 * Serves an export, and a relay if it is given one. Port 0 picks a free one.
 * @param {{ folder?: string, port?: number, host?: string, basePath?: string, relay?: Relay }} [options]
 * @returns {Promise<Site>}
 */
export async function serve({ folder = EXPORT_FOLDER, port = 0, host = "127.0.0.1", basePath = "", relay } = {}) {
  /** @type {(url?: string) => string | undefined} */
  const pathIn = (url = "/") => (url.startsWith(`${basePath}/`) ? url.slice(basePath.length).split("?")[0] : undefined);

  const server = createServer((request, response) => {
    const file = pathIn(request.url);
    if (!file) return void response.writeHead(302, { Location: `${basePath}/` }).end();
    response.setHeaders(new Headers(SITE_HEADERS));
    if (relay && file.startsWith("/relay/")) relay.answer(file, request, response);
    else sendFile(folder, file, request, response);
  });
  if (relay) server.on("upgrade", (request, ...rest) => relay.upgrade(pathIn(request.url) ?? "", request, ...rest));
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
