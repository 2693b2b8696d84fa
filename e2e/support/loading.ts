import type { Page, Request } from "@playwright/test";

/** Turns of the page's own work: an effect asks for a part, and a later render shows it. */
const QUIET_TURNS = 3;

/**
 * Runs `arrive`, then waits until the parts that the page fetches on demand are in and drawn. Use it before asserting
 * that such a part is absent. It goes by the page's own pace, where "networkidle" passes early on a busy machine.
 */
export async function withPartsLoaded(page: Page, arrive: () => Promise<unknown>) {
  const fetching: Promise<unknown>[] = [];
  const note = (request: Request) => {
    if (request.resourceType() === "script") fetching.push(request.response().then((response) => response?.finished()));
  };
  page.on("request", note);
  await arrive();
  for (let quiet = 0; quiet < QUIET_TURNS; quiet = fetching.length > 0 ? 0 : quiet + 1) {
    await Promise.allSettled(fetching.splice(0));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))));
  }
  page.off("request", note);
}

/** Waits until the app has taken the place of the exported page, whose words and links are there before it. */
export function started(page: Page) {
  return page.locator("[data-exported]").waitFor({ state: "detached" });
}

/** Loads a page whole: first as far as its heading or the given text, then the parts that it fetches on demand. */
export function openWhole(page: Page, url: string, shown?: string) {
  return withPartsLoaded(page, async () => {
    await page.goto(url);
    await started(page);
    await (shown ? page.getByText(shown).first() : page.getByRole("heading", { level: 1 })).waitFor();
  });
}
