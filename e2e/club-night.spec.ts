import type { Page } from "@playwright/test";
import { expectUsable } from "./support/checks";
import { addPeople, addResult, CLUB, here, namesAt, namesOn, tableLink, tables } from "./support/club";
import { createGroup, invitation, joinGroup, stored } from "./support/groups";
import { type Phone, test } from "./support/phones";
import { expect } from "./support/test";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const standings = (page: Page) => page.getByRole("list", { name: "The evening's standings" }).getByRole("listitem");
const ranking = (page: Page) => standings(page).locator("[data-name]").allTextContents();

/** When the time that a phone shows will be up, in seconds by the test's own clock. */
async function endOfClock({ page }: Phone) {
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number);
  return Date.now() / 1000 + 60 * minutes + seconds;
}

/** Everyone at these tables ends level, so that the round changes nothing. */
async function deadHeats(phone: Phone, ...numbers: number[]) {
  for (const number of numbers) await addResult(phone.page, `Table ${number}`, [26, 26, 26, 26]);
}

test("22 players go through three rounds and a final on three phones", async ({ newPhone }) => {
  const [organiser, member, guest] = [await newPhone(), await newPhone(), await newPhone()];
  const { page } = organiser;
  await member.page.clock.install({ time: Date.now() + 7 * 60_000 });
  const setOnline = await member.network();
  await createGroup(organiser, "The club");
  await joinGroup(member, await invitation(organiser));

  await page.goto("./");
  await link(page, /^Many tonight/).click();
  const names = [...CLUB, "Olle", "Petra", "Rune", "Sara", "Tomas", "Ulla", "Yngve"];
  await page
    .getByRole("textbox", { name: "Add someone" })
    .fill(names.map((name, index) => `${index + 1}. ${name}`).join("\n"));
  await organiser.tap("Add");
  await expect(page.getByText("21 here")).toBeVisible();
  await page.getByRole("button", { name: /^Plan the night/ }).click();
  await page.getByLabel("Name of the night").fill("Winter Cup");
  await page.getByRole("radio", { name: /^A final/ }).check();
  await expectUsable(page);
  await organiser.tap("Save");
  await member.page.goto("tonight/");
  await expect(member.title).toHaveText("Winter Cup");
  await organiser.tap("Start 5 tables");

  // Round 1: a guest scores one table by its code, and the others used paper.
  await expect(member.page.getByRole("heading", { name: "Round 1 of 3" })).toBeVisible();
  const [owner] = await namesOn(page, "Table 2");
  await member.page.getByLabel("Which one is you?").selectOption({ label: owner });
  await expect(link(member.page, /^Your table/)).toContainText("Round 1, table 2, seat 1");
  guest.names = await namesOn(page, "Table 1");
  await guest.join(await tableLink(page, "table 1"));
  await organiser.tap("Clock", "Start the clock");
  for (const phone of [member, guest])
    expect(Math.abs((await endOfClock(phone)) - (await endOfClock(organiser)))).toBeLessThan(30);
  await expectUsable(page);
  await guest.play("3Q 5 5 0");
  await guest.menu("Finish");
  await expect(link(guest.page, "Scan your next table's code")).toBeVisible();
  const winners = [guest.names[3]];
  for (const number of [2, 3, 4, 5]) {
    winners.push((await namesOn(page, `Table ${number}`))[0]);
    await addResult(page, `Table ${number}`, [26, 52, 78, 104, 130]);
  }
  await expect(standings(member.page)).toHaveCount(21);

  // Both phones add the latecomer.
  await setOnline(false);
  for (const phone of [organiser, member]) {
    await link(phone.page, "Seat the next round").click();
    await addPeople(phone.page, ["Vera"]);
  }
  await setOnline(true);
  await expect(organiser.button("First say whether Vera is one person")).toBeDisabled();
  await organiser.tap("One person");
  await link(member.page, "Tables and standings").click();
  await link(member.page, /^Table 2/).click();
  await expect(link(member.page, "Tables and standings")).toBeVisible();
  await expect(member.button("Play again")).toBeHidden();
  await organiser.tap("Start 6 tables");

  // Round 2: the member's phone is offline.
  await expect(link(member.page, /^Your table/)).toContainText("Round 2, table");
  await link(member.page, /leads the evening$/).click();
  member.names = await namesOn(member.page, "Table 1");
  await link(member.page, /^Table 1/).click();
  await expect(member.title).toHaveText("Deal 1");
  await setOnline(false);
  await member.play("0Q 0 6 7", "0 0Q 7 6");
  await member.menu("Finish");
  await deadHeats(organiser, 2, 3, 4, 5, 6);
  await expect(tables(page).first()).toContainText("First deal");
  await setOnline(true);
  await expect(tables(page).first()).toContainText("Finished");

  // Round 3, by standing. Five are then level on points and wins, and four of them on points a deal too.
  const leaders = (await ranking(page)).slice(0, 4);
  await link(page, "Seat the next round").click();
  await page.getByRole("radio", { name: "By standing" }).check();
  expect((await namesAt(page, "Table 1")).sort()).toEqual(leaders.toSorted());
  await organiser.tap("Start 6 tables");
  await deadHeats(organiser, 1, 2, 3, 4, 5, 6);
  const order = await ranking(page);
  expect([order.length, order[0], order.slice(0, 5).sort()]).toEqual([22, winners[0], winners.toSorted()]);
  await expect(standings(page).nth(3)).toContainText(/By lot.*Last to reach the final.*7\.5 points/);
  await expect(standings(page).nth(4)).toContainText(/By lot.*7\.5 points/);
  await expect(standings(page).filter({ hasText: "Vera" })).toContainText(/sat out 1 round.*5\.25 points/);

  await link(page, "Seat the final").click();
  expect(await namesAt(page, "Final")).toEqual(order.slice(0, 4));
  await organiser.tap("Start the final");
  await addResult(page, "Final", [104, 78, 52, 26]);
  await organiser.tap("Finish the night");
  const crowned = `${order[3]} is the champion`;
  const result = [...order.slice(0, 4).reverse(), ...order.slice(4)];
  await link(member.page, crowned).click();
  await link(member.page, "Large screen").click();
  for (const phone of [organiser, member]) {
    await expect(phone.page.getByRole("heading", { name: crowned })).toBeVisible();
    expect(await ranking(phone.page)).toEqual(result);
  }

  // The guest's table turns out to have played one more deal, which another player won.
  await guest.menu("Reopen the game");
  await guest.play("0 1 2 10Q");
  await guest.menu("Finish");
  const changed = `${guest.names[1]} would have reached the final instead of ${winners[0]}.`;
  await expect(member.page.getByText(changed)).toBeVisible();
  await link(page, "See the evening in History").click();
  await expect(page.getByRole("heading", { name: crowned })).toBeVisible();
  await expect(page.getByText(changed)).toBeVisible();
  await page.goto("players/");
  await link(page, /^Record book/).click();
  await expect(page.getByRole("list", { name: "Club nights" })).toContainText(`Winter Cup ${order[3]}`);
});

test("phones on a table that is drawn again are shown the way on, and a code gives nothing else away", async ({
  newPhone,
}) => {
  const [organiser, member, guest] = [await newPhone(), await newPhone(), await newPhone()];
  const { page } = organiser;
  await createGroup(organiser, "The club");
  await joinGroup(member, await invitation(organiser));
  await page.goto("tonight/");
  await addPeople(page, CLUB.slice(0, 8));
  await organiser.tap("Start 2 tables");
  const [first, second] = [await namesOn(page, "Table 1"), await namesOn(page, "Table 2")];
  await link(page, "Table slips").click();
  const slip = page.getByRole("article", { name: "Round 1, table 1" });
  await expect(slip.getByRole("img", { name: /^Code for/ })).toBeVisible();
  await expect(slip.getByRole("columnheader")).toContainText(["Pass", ...first]);
  await expect(slip.getByRole("rowheader").nth(1)).toContainText("right");
  await expectUsable(page);
  await page.goBack();

  await guest.join(await tableLink(page, "table 1"));
  const told = await stored(guest);
  for (const secret of [...second.map((name) => `"${name}"`), "The club"]) expect(told).not.toContain(secret);
  await member.page.goto("tonight/");
  await member.page.getByLabel("Which one is you?").selectOption({ label: first[0] });
  await link(member.page, /^Your table/).click();

  await link(page, "Seat the next round").click();
  await here(page, first[1]).uncheck();
  await expect(page.getByRole("heading", { name: /^Round 1/ })).toBeVisible();
  await organiser.tap("Start game");
  expect(await namesOn(page, "Table 2")).toEqual(second);
  await expect(member.page.getByRole("heading", { name: "This table has been drawn again" })).toBeVisible();
  await link(member.page, /^Your table Round 1, table 1/).click();
  await expect(member.entry.getByRole("listitem")).toHaveCount(3);
  await expect(link(guest.page, "Scan your next table's code")).toBeVisible();
});
