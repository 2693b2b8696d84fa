import { expect, test } from "vitest";
import { simulate } from "./testing/simulation";

// `npm run simulate` runs as many seeds as are wanted.
test.each([1, 2])("all phones agree, and no deal is lost or name leaked, with seed %i", async (seed) => {
  expect((await simulate(seed)).counted).toBeGreaterThan(0);
});

test("all that holds when two people have a laptop as well @long", async () => {
  expect((await simulate(1001)).counted).toBeGreaterThan(0);
});

test("a deal that is said to be saved, and is not, is found @long", async () => {
  function fault({ phones, deals }) {
    for (const phone of phones) {
      const { app } = phone;
      phone.app = { ...app, saveDeal: (...given) => (deals.size === 3 ? { ok: true } : app.saveDeal(...given)) };
    }
  }
  await expect(simulate(1, fault)).rejects.toThrow(/deal-\d+ of \S+ is lost/);
});

test("a name that reaches another group's room is found @long", async () => {
  const fault = ({ phones, clubs: [family, club] }) =>
    void phones[2].app.saveNote(`2026-10-01_${family.id}`, { place: `${club.name}-only`, note: "" });
  await expect(simulate(1, fault)).rejects.toThrow("Family has been told Club-only");
});

// Each of these meets a move, an erasure and a table in an order that few others do.
test.each([33, 35, 84, 112, 173, 245, 258, 270, 483, 699, 766, 800, 814])(
  "all that holds with seed %i too @long",
  async (seed) => {
    expect((await simulate(seed)).counted).toBeGreaterThan(0);
  },
);
