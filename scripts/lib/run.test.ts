import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";

const SERVER = `
  import { endWithNpm } from "${new URL("run.js", import.meta.url).href}";
  endWithNpm();
  const life = setTimeout(() => console.log("left behind"), 20_000);
  process.on("SIGTERM", () => (console.log("shut down"), clearTimeout(life)));
  console.error("serving");
`;

test.skipIf(process.platform === "win32")("a server shuts down when npm's shell dies without telling it", async () => {
  const shell = spawn("sh", ["-c", '"$0" --input-type=module --eval "$1"; true', process.execPath, SERVER], {
    env: { npm_lifecycle_event: "start" },
  });
  const printed = text(shell.stdout);
  await once(shell.stderr, "data");
  shell.kill("SIGTERM");
  expect(await printed).toBe("shut down\n");
});
