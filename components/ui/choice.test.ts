import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no state is shown through :has(), which Firefox lacks before 121", () => {
  const files = readdirSync("components", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".tsx"),
  );
  expect(files.length).toBeGreaterThan(50);
  // The focus ring has a stand-in in globals.css.
  const usesHas = /[\s"`:](group-|peer-|not-)?has-(?!focus-visible)[\w[-]+\S*:/;
  expect(files.filter((file) => usesHas.test(readFileSync(`components/${file}`, "utf8")))).toEqual([]);
});
