import { readdirSync } from "node:fs";
import path from "node:path";

/** Every page of the app, such as "history/", so that a new one is tested without being asked for. */
export const ROUTES = readdirSync(path.join(import.meta.dirname, "../../app"), { recursive: true, encoding: "utf8" })
  .filter((file) => path.basename(file) === "page.tsx")
  .map((file) => `${path.dirname(file)}/`);
