import { test as base, expect } from "@playwright/test";
import { serve, type Site } from "../../scripts/lib/server.js";

/** Every test gets the built export on a free port, and fails if a request leaves it or breaks the content policy. */
export const test = base.extend<{ ownOriginOnly: undefined }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  ownOriginOnly: [
    async ({ context }, use) => {
      const strays: string[] = [];
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (/^(http|ws)/.test(protocol) && hostname !== "localhost") strays.push(request.url());
      });
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) strays.push(message.text());
      });
      await use(undefined);
      expect(strays).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
