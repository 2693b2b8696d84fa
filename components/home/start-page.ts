import type { GameSummary } from "@/lib/protocol";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/games";
import { type Home, loadHome } from "@/lib/storage/home";

export interface OpenSummary extends GameSummary {
  nextDeal: number;
}

export interface StartPage extends Home {
  open: OpenSummary[];
}

/** A summary has only the deals that count, but a deal left uncounted in the sheet keeps its number too. */
async function withNextDeal(db: Database, summary: GameSummary): Promise<OpenSummary> {
  const open = await loadGame(db, summary.id);
  return { ...summary, nextDeal: (open.ok ? open.value.state.position.deals : summary.deals) + 1 };
}

export async function loadStartPage(db: Database): Promise<StartPage> {
  const home = await loadHome(db);
  return { ...home, open: await Promise.all(home.open.map((summary) => withNextDeal(db, summary))) };
}
