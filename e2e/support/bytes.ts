import { gzipSync } from "node:zlib";
import type { Page, Response } from "@playwright/test";
import { openWhole, withPartsLoaded } from "./loading";

/** In KiB, gzipped. */
export const BUDGETS = { home: 220, game: 250 };

/** All the JavaScript that a page fetches until it is idle, the parts that it loads after the first paint included. */
export async function scriptWeight(page: Page, url: string): Promise<number> {
  const scripts = new Map<string, Promise<Buffer>>();
  const collect = (response: Response) => {
    if (response.request().resourceType() === "script") scripts.set(response.url(), response.body());
  };
  await page.goto("about:blank");
  page.on("response", collect);
  await withPartsLoaded(page, async () => {
    await openWhole(page, url);
    // Some parts are asked for only once the storage has answered.
    await page.waitForLoadState("networkidle");
  });
  page.off("response", collect);
  const bodies = await Promise.all(scripts.values());
  return bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0) / 1024;
}
