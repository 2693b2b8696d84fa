import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT, run } from "../lib/run.js";

const COMMIT = "ffea80ec3d51375fba57a97c3b92669723c31b36";
const CHECKOUT = process.env.RELEASE_CHECKOUT || path.join(tmpdir(), `svarta-maja-release-${COMMIT.slice(0, 7)}`);

export const OPEN_GAME = "game/?id=open";
/** The ids of games without deals, whose target is too high to reach. */
export const LONG_GAMES = ["long-1", "long-2", "long-3"] as const;

/** Builds the release with its own scripts and lockfile, unless it is built already, and gives the export's folder. */
export function buildRelease(): string {
  if (!existsSync(CHECKOUT)) {
    const archive = execFileSync("git", ["archive", COMMIT], { cwd: ROOT, maxBuffer: Infinity });
    // Renamed when whole, so that an interrupted run leaves nothing to be taken for a checkout.
    const unpacked = mkdtempSync(`${CHECKOUT}-`);
    execFileSync("tar", ["-xf", "-"], { cwd: unpacked, input: archive });
    renameSync(unpacked, CHECKOUT);
  }
  run("node", [path.resolve(CHECKOUT, "scripts/build.js"), "--if-stale"]);
  return path.resolve(CHECKOUT, "out");
}

const printed = new Map<string, Buffer>();

/**
 * Runs a script among the release's own modules, and gives what it prints. Every later version opens the release's
 * files, so one file suits both builds, however they store it. The script is text as those modules are not ours.
 */
function printedByRelease(script: string): Buffer {
  const flags = ["--import", "tsx", "--input-type", "module", "--eval", script];
  const output = printed.get(script) ?? execFileSync(process.execPath, flags, { cwd: CHECKOUT, maxBuffer: Infinity });
  printed.set(script, output);
  return output;
}

/** A backup with this many games, the open and the long ones among them. */
export function backupOf(games: number): Buffer {
  return printedByRelease(`
    import { makeRules } from "./lib/hearts";
    import { backupBytes } from "./lib/testing/backups";
    import { testGame, WHOLE_GAME } from "./lib/testing/games";
    import { testHistory } from "./lib/testing/history";

    const now = Date.UTC(2026, 11, 19, 18);
    const rules = makeRules("classic", 4, { target: 9999 });
    const open = [
      ...${JSON.stringify(LONG_GAMES)}.map((id) => testGame({ id, now, rules })),
      testGame({ id: "open", now, play: WHOLE_GAME.slice(0, 4) }),
    ];
    const history = testHistory(${games} - open.length);
    process.stdout.write(await backupBytes({ ...history, games: [...history.games, ...open] }));
  `);
}

/** A backup with one finished game, which no history has. */
export function backupOfGame(id: string): Buffer {
  return printedByRelease(`
    import { backupBytes } from "./lib/testing/backups";
    import { testGame, testPlayers, WHOLE_GAME } from "./lib/testing/games";

    const games = [testGame({ id: "${id}", now: Date.UTC(2026, 11, 20, 18), play: WHOLE_GAME })];
    process.stdout.write(await backupBytes({ games, players: testPlayers(), evenings: [] }));
  `);
}

/** The app's own CSV with this many finished games. */
export function csvOf(games: number): Buffer {
  return printedByRelease(`
    import { readGame, seatsOf } from "./lib/protocol";
    import { testHistory } from "./lib/testing/history";
    import { csvFile, gameCsv } from "./lib/transfer/spreadsheet/csv-write";

    const style = { language: "en", separator: "," };
    const history = testHistory(${games});
    const players = new Map(history.players.map((player) => [player.id, player]));
    const parts = history.games
      .map((game) => readGame(game).value)
      .map((open) => gameCsv(open, seatsOf(open.state.roster, players, () => "Guest").map(({ name }) => name), style));
    process.stdout.write(csvFile(parts, style).join(""));
  `);
}
