import clsx from "clsx";
import { Undo2 } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { Button } from "@/components/ui/button";
import { useFirstFew } from "@/components/ui/use-first-few";
import { useLive } from "@/components/ui/use-live";
import { localDateTime, nightOf } from "@/lib/dates";
import { isolated } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GroupChange } from "@/lib/records/recent-changes";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/queries/games";
import { loadPlayers } from "@/lib/storage/queries/players";
import { type RecentChanges, withoutCopies } from "@/lib/storage/queries/recent-changes";
import { entryWords, fieldWords, whenWords } from "./change-words";
import { changesText } from "./messages";

interface ChangeListProps {
  changes: readonly GroupChange[];
  recent: RecentChanges;
  /** What to call each phone. */
  members: ReadonlyMap<string, string>;
  onUndo?: (change: GroupChange) => void;
}

/** An entry is named by its line, which takes a replay, so only the rows on screen read their games. */
function useWords(change: GroupChange, { names }: RecentChanges, games: number): string {
  const language = useLanguage();
  const id = at(change.ids, 0);
  const entry = change.kind === "entry" ? change.entry : null;
  const live = useLive(
    useCallback(
      async (db: Database) => (entry === null ? null : Promise.all([loadGame(db, id), loadPlayers(db)])),
      [id, entry],
    ),
  );
  const logged = useMemo(() => {
    const [open, players] = (live?.ok && live.value) || [];
    return entry !== null && open?.ok && players ? entryWords(language, open.value, entry, players) : "";
  }, [language, live, entry]);
  if (change.kind === "entry") return logged;
  if (change.kind === "field") return fieldWords(language, id, change.edit, names);
  return changesText[language].games[change.kind](games);
}

function ChangeRow({
  change,
  recent,
  members,
  onUndo,
}: Omit<ChangeListProps, "changes"> & { change: GroupChange }): ReactNode {
  const language = useLanguage();
  const text = changesText[language];
  const ids = withoutCopies(change.ids, recent);
  const words = useWords(change, recent, ids.length);
  const game = ids.length === 1 ? recent.games.get(at(ids, 0)) : undefined;
  // What was done in a deleted game waits until the game is back.
  const waits = game?.deleted && (change.kind === "entry" || change.kind === "field");
  const made = [isolated(members.get(change.by) ?? ""), whenWords(language, localDateTime(change.at))];
  return (
    <li className="px-[14px] py-2.5 text-sm leading-snug wrap-anywhere text-muted">
      <div className="flex items-center gap-3 pb-0.5">
        <p
          className={clsx(
            "min-h-[1lh] min-w-0 flex-1 text-base leading-snug font-semibold",
            change.stands && "text-ink",
          )}
        >
          {words}
        </p>
        {onUndo && change.stands && !waits && (
          <Button className="shrink-0" icon={Undo2} aria-label={text.undoThis(words)} onClick={() => onUndo(change)}>
            {text.undo}
          </Button>
        )}
      </div>
      {game && <p>{text.gameOn(whenWords(language, { date: nightOf(game), time: game.time }))}</p>}
      <p>{made.join(" · ")}</p>
      {!change.stands && <p className="italic">{text.past}</p>}
    </li>
  );
}

const FIRST_FEW = 5;

export function ChangeList({ changes, ...row }: ChangeListProps): ReactNode {
  const { shown, more } = useFirstFew(changes, FIRST_FEW);
  return (
    <>
      <ul className="divide-y divide-line card">
        {shown.map((change) => (
          <ChangeRow key={change.key} change={change} {...row} />
        ))}
      </ul>
      {more}
    </>
  );
}
