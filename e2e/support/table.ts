import { expect, type Page } from "@playwright/test";
import { FOUR } from "../../lib/testing/games";

function starting(name: string) {
  return new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}(:|$)`);
}

const SUBMENUS: Record<string, RegExp> = {
  Corrections: /^(Undo|Redo|Correct the|Penalty|Points as|Join a game|Change the date)/,
  "Our rules": /^Change the rules/,
  "Stop the game": /^(Finish|Abandon|Delete|Drop)/,
};

/** The app as a player at the table uses it, in English. */
export class Table {
  constructor(
    readonly page: Page,
    public names = FOUR,
  ) {}

  button(name: string) {
    return this.page.getByRole("button", { name: starting(name) });
  }

  get saveButton() {
    return this.button("Save deal");
  }

  get title() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get entry() {
    return this.page.getByRole("region", { name: "Who took what" });
  }

  get sheet() {
    return this.page.getByRole("table", { name: "Score sheet" });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get gameId() {
    return new URL(this.page.url()).searchParams.get("id") ?? "";
  }

  /** Opens New game and types the names. `base` is the app's address, where that is not the usual one. */
  async seat(base = "./") {
    await this.page.goto(base);
    await this.page.getByRole("link", { name: "New game" }).click();
    const fields = this.page.getByRole("textbox", { name: /^Player \d/ });
    await fields.first().waitFor();
    while ((await fields.count()) < this.names.length) await this.button("Add a player").click();
    while ((await fields.count()) > this.names.length)
      await this.page
        .getByRole("button", { name: /^Remove / })
        .last()
        .click();
    for (const [index, name] of this.names.entries()) await fields.nth(index).fill(name);
  }

  async begin() {
    await this.button("Start game").click();
    await expect(this.title).toHaveText("Deal 1");
  }

  async start(base = "./") {
    await this.seat(base);
    await this.begin();
  }

  async open(id: string) {
    await this.page.goto(`game/?id=${id}`);
    await this.title.waitFor();
  }

  async tap(...names: (string | number)[]) {
    for (const name of names) await this.button(String(name)).click();
  }

  /** Taps a deal in the notation of `lib/testing/games`, such as "3Q 5 5 0", without saving it. */
  async enter(notation: string) {
    const hands = notation.split(" ");
    await this.tap(...hands.slice(0, -1).map((hand) => parseInt(hand)));
    await this.tap(`Queen of spades to ${this.names[hands.findIndex((hand) => hand.endsWith("Q"))]}`);
  }

  /** Saves, and waits until the screen has moved on. */
  async save() {
    const before = await this.title.innerText();
    await this.saveButton.click();
    await expect(this.title).not.toHaveText(before);
  }

  async play(...deals: string[]) {
    for (const deal of deals) {
      await this.enter(deal);
      await this.save();
    }
  }

  /** Chooses an action in the game menu, or one level down. */
  async menu(item: string) {
    const action = (label: string) => {
      const name = new RegExp(`^${label}`);
      return this.dialog.getByRole("button", { name }).or(this.dialog.getByRole("link", { name }));
    };
    await this.tap("Game menu");
    await action("Our rules").waitFor();
    const group = Object.entries(SUBMENUS).find(([, items]) => items.test(item))?.[0];
    if (group && !(await action(item).isVisible())) await action(group).click();
    await action(item).click();
  }

  /** Opens what can be done to a line of the sheet, such as "Deal 2". */
  async pick(line: string) {
    if (!(await this.sheet.isVisible())) await this.tap("Sheet");
    await this.tap(`Change: ${line}`);
  }

  /** The totals, in the order of `names`, as the entry rows or the standings show them. */
  async expectTotals(totals: number[]) {
    const rows = this.entry.or(this.page.getByRole("list", { name: "Standings" })).getByRole("listitem");
    for (const [index, name] of this.names.entries()) {
      const row = rows.filter({
        has: this.page.getByText(name, { exact: true }).and(this.page.locator("[data-name]")),
      });
      await expect(row.locator("[data-total]"), name).toHaveText(String(totals[index]).replace("-", "−"));
    }
  }
}
