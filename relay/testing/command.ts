import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

const COMMAND = path.resolve(import.meta.dirname, "../../scripts/svarta-maja.js");
/** Lets the process tell what it has used, the same way on every system. */
const METER = `data:text/javascript,process.on("message",()=>process.send(process.resourceUsage()));process.channel.unref()`;

export interface Running {
  url: string;
  /** All that it has printed. */
  log: () => string;
  usage: () => Promise<NodeJS.ResourceUsage>;
  /** Gives the exit status. */
  end: (signal: NodeJS.Signals) => Promise<number | null>;
}

/** The built `svarta-maja` in a process of its own. With `fileBlocks`, no file of its can grow past that many. */
export async function runCommand(
  dataDir: string,
  settings: Record<string, string> = {},
  fileBlocks?: number,
): Promise<Running> {
  const limited = fileBlocks ? ["sh", "-c", `ulimit -f ${fileBlocks} && exec "$0" "$@"`] : [];
  const [program = "", ...args] = [...limited, process.execPath, "--import", METER, COMMAND];
  const child = spawn(program, args, {
    env: { ...process.env, PORT: "0", ...settings, DATA_DIR: dataDir },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    timeout: 300_000,
    killSignal: "SIGKILL",
  });
  const closed = once(child, "close");
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    void closed.then(() => reject(new Error(`The command ended: ${log}`)));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (text: Buffer) => {
        const found = /is at (http\S+)\n/.exec((log += String(text)))?.[1];
        if (found) resolve(found);
      });
    }
  });
  return {
    url,
    log: () => log,
    usage: async () => (child.send("usage"), (await once(child, "message"))[0] as NodeJS.ResourceUsage),
    end: async (signal) => (child.kill(signal), (await closed)[0] as number | null),
  };
}
