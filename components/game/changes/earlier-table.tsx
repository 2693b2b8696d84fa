import { History } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { MenuItem } from "@/components/ui/menu";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import type { Database } from "@/lib/storage/database";
import { findEarlierTable } from "@/lib/storage/queries/continuation";
import { useGame } from "../game-context";
import { changeText } from "./messages";

/** Leads to the game that handed its totals on to this one, if there is one on this device. */
export function EarlierTableItem(): ReactNode {
  const text = useText(changeText);
  const { game } = useGame();
  const live = useLive(useCallback((db: Database) => findEarlierTable(db, game), [game]));
  const id = live?.ok && live.value;
  return (
    id && <MenuItem icon={History} label={text.earlierTable} hint={text.earlierTableHint} href={`/game/?id=${id}`} />
  );
}
