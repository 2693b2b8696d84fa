import { makeRules } from "../lib/hearts";
import { atTable } from "./support/at-table";
import { expect, test } from "./support/test";

async function middleOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down on the first point, moves it through the others, and lifts it. */
async function stroke(page, [first, ...rest]) {
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const fontSize of ["100%", "200%"]) {
  test(`each touch counts once, with text at ${fontSize}`, async ({ page }) => {
    const table = await atTable(page);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const name of ["3", "3", "2", "Queen of spades to Bo", "Save deal"]) await table.button(name).tap();
    await table.expectTotals([3, 16, 2, 5]);
  });
}

test("a key answers as the finger lifts, without the browser's mouse events", async ({ page }) => {
  const table = await atTable(page);
  const seen = await page.evaluateHandle(() => {
    const types: string[] = [];
    for (const type of ["mousedown", "click"]) addEventListener(type, () => types.push(type));
    return types;
  });
  await table.button("3").tap();
  await expect(table.button("Hearts for Bo")).toHaveAttribute("aria-pressed", "true");
  expect(await seen.jsonValue()).toEqual(["click"]);
});

test("a finger that slides off a key enters nothing", async ({ page }) => {
  const table = await atTable(page);
  const [three, ten] = [await middleOf(table.button("3")), await middleOf(table.button("10"))];
  await stroke(page, [three, ten]);
  // A thumb that only rolls a little still taps.
  const five = await middleOf(table.button("5"));
  await stroke(page, [five, { x: five.x + 3, y: five.y + 3 }]);
  await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna: 5");
  await expect(table.button("Hearts for Bo")).toHaveAttribute("aria-pressed", "true");
});

test("two fingers enter nothing", async ({ page }) => {
  const table = await atTable(page);
  const first = { ...(await middleOf(table.button("3"))), id: 1 };
  const second = { ...(await middleOf(table.button("12"))), id: 2 };
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first, second] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [first] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await table.button("5").tap();
  await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna: 5");
});

test("a keyboard can go on where a finger left off", async ({ page }) => {
  const table = await atTable(page);
  await table.button("Game menu").focus();
  await table.button("3").tap();
  await page.keyboard.press("5");
  await expect(table.button("Hearts for Bo")).toHaveAccessibleName("Hearts for Bo: 5");
});

test("on a small screen the row that the pad serves comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const names = ["Anna", "Bo", "Cecilia", "David", "Eva", "Folke"];
  const table = await atTable(page, { names, rules: makeRules("black-maria", 6) });
  await table.saveButton.waitFor();
  await expect(table.button("Hearts for Folke")).not.toBeInViewport({ ratio: 0.9 });
  await table.tap(1, 1, 1, 1, 1);
  await expect(table.button("Hearts for Folke")).toBeInViewport({ ratio: 1 });
  await table.tap("Clear");
  await expect(table.button("Hearts for Anna")).toBeInViewport({ ratio: 1 });
});
