import { readFileSync } from "node:fs";
import { test as unguarded } from "@playwright/test";
import { filesUnder } from "../scripts/lib/files.js";
import { EXPORT_FOLDER, serve } from "../scripts/lib/server.js";
import { expect } from "./support/test";

// Every other browser test fails if a request leaves the app's origin. These show that the browser would refuse one.

unguarded("every page has a policy that names no other origin, and allows no loose script", () => {
  const pages = filesUnder(EXPORT_FOLDER).filter((file) => file.endsWith(".html"));
  expect(pages.length).toBeGreaterThan(7);
  for (const page of pages) {
    const policy = /Content-Security-Policy" content="([^"]+)"/.exec(readFileSync(page, "utf8"))?.[1];
    expect(policy, page).toMatch(/^default-src 'self'; script-src 'self'( 'sha256-[\w+/=]+')+;/);
    expect(policy, page).not.toMatch(/https?:|\*/);
  }
});

unguarded("the browser refuses a request to another origin, and a script put into the page", async ({ page }) => {
  const [site, other] = [await serve(), await serve()];
  try {
    await page.goto(site.url);
    const reaches = (url: string) =>
      page.evaluate(
        (to) =>
          fetch(to, { mode: "no-cors" }).then(
            () => true,
            () => false,
          ),
        url,
      );
    expect([await reaches(site.url), await reaches(other.url)]).toEqual([true, false]);
    await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content Security Policy/);
  } finally {
    await Promise.all([site.close(), other.close()]);
  }
});
