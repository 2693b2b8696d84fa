import path from "node:path";
import type Dexie from "dexie";
import { type BuildOptions, buildSync } from "esbuild";
import * as zod from "zod/mini";
import type * as App from "./app";

// Each phone gets its own instance of the app's code, with the globals that it is given.

const GLOBALS = [
  ...["require", "process", "localStorage", "sessionStorage", "navigator", "addEventListener", "removeEventListener"],
  ...["setTimeout", "clearTimeout", "Date", "crypto", "globalThis", "WebSocket", "Math"],
];

const LIB = path.join(import.meta.dirname, "../..");
/** These read no clock or storage, so all phones run one instance, which is then compiled to machine code once. */
const PURE = [
  ...["format", "hearts", "protocol", "records", "seating"].map((folder) => `./${folder}/*`),
  ...["dates", "json", "lists", "names", "result"].map((file) => `./${file}.ts`),
  ...["fflate", "@noble/ciphers/*"],
];

function compile<Exports>(options: BuildOptions, shared: string[] = []) {
  const { outputFiles, metafile } = buildSync({
    ...options,
    ...{ absWorkingDir: LIB, outdir: LIB, bundle: true, format: "cjs" },
    external: ["dexie", "zod/mini", "react", ...shared],
    write: false,
    metafile: true,
  });
  const source = `const module = { exports: {} };${outputFiles[0]?.text};return module.exports`;
  const run = new Function(...GLOBALS, source);
  return {
    imports: new Set(Object.values(metafile.outputs).flatMap(({ imports }) => imports.map((each) => each.path))),
    run: (globals: object) => run(...GLOBALS.map((name) => Reflect.get(globals, name))) as Exports,
  };
}

function compileApp() {
  const app = compile<typeof App>({ entryPoints: ["sync/testing/app.ts"] }, PURE);
  // As a prototype, since each `import *` copies every export that is a module's own.
  const libraries = new Map<string, object>([
    ["zod/mini", Object.create({ ...zod })],
    ["react", {}],
  ]);
  const wanted = [...app.imports].filter((id) => id !== "dexie" && !libraries.has(id));
  const contents = wanted.map((id) => `export * as "${id}" from "${id}";`).join("");
  const pure = compile<Record<string, object>>({ stdin: { contents, resolveDir: LIB } }).run({
    require: (id: string) => libraries.get(id),
    Date,
    Math,
  });
  const modules = new Map([...libraries, ...Object.entries(pure).map(([id, all]) => [id, { ...all }] as const)]);
  return (globals: object, dexie: typeof Dexie) =>
    app.run({ ...globals, require: (id: string) => (id === "dexie" ? dexie : modules.get(id)) });
}

let start: ReturnType<typeof compileApp> | undefined;

export function startApp(globals: object, dexie: typeof Dexie): typeof App {
  return (start ??= compileApp())(globals, dexie);
}
