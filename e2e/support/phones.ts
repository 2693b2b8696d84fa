import { type BrowserContext, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import { test as base } from "./relay";
import { Table } from "./table";

/** A table as one of several phones has it. */
export class Phone extends Table {
  get mark() {
    return this.page.locator("[data-live]");
  }

  async expectMark(standing: string) {
    await expect(this.mark).toHaveAttribute("data-live", standing, { timeout: 45_000 });
  }

  /** Shares the game, and gives the invitation. */
  async invite({ watchOnly = false } = {}) {
    await this.menu("Show on other phones");
    const field = this.page.getByRole("textbox", { name: "Invite link" });
    await field.waitFor();
    if (watchOnly) await this.page.getByRole("switch", { name: /^Watch only/ }).check();
    const link = await field.inputValue();
    await this.tap("Close");
    return link;
  }

  async join(link: string, { as = "", keep = false } = {}) {
    await this.page.goto(link);
    if (as) await this.page.getByRole("radio", { name: as }).check();
    if (keep) await this.page.getByRole("switch", { name: /^Keep in my history/ }).check();
    await this.tap("Join");
    await this.expectMark("live");
  }

  /** Cuts this phone's sockets and refuses new ones, until the function that it gives is called. */
  async network() {
    let online = true;
    const open = new Set<() => Promise<unknown>>();
    await this.page.routeWebSocket(/\/relay\//, (socket) => {
      if (!online) return void socket.close();
      const server = socket.connectToServer();
      open.add(() => Promise.all([socket.close(), server.close()]));
    });
    return async (wanted: boolean) => {
      online = wanted;
      if (online) await this.page.evaluate(() => dispatchEvent(new Event("online")));
      else for (const cut of open) await cut();
    };
  }
}

/** `newPhone` gives a browser profile of its own. Any uncaught error on one fails the test. */
export const test = base.extend<{ newPhone: (options?: BrowserContextOptions) => Promise<Phone> }>({
  newPhone: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page: Page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
      );
      return new Phone(page);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
