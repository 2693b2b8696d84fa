import { Undo2 } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { groupText } from "@/components/features/groups/messages";
import { useSeats } from "@/components/scores/seats";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { useFirstFew } from "@/components/ui/use-first-few";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { eraseDeleted } from "@/lib/commands/erase";
import { putBackGames } from "@/lib/commands/game";
import { commonText } from "@/lib/i18n/common";
import { dayName, isolated, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { thisPhone } from "@/lib/platform/phone";
import { type GameSummary, isMovedOut, phoneNameOf } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/queries/games";
import { loadGroups } from "@/lib/storage/queries/groups";
import { loadPlayers } from "@/lib/storage/queries/players";
import { latestAtStage } from "@/lib/storage/queries/summaries";
import { settingsText } from "./messages";

const PAGE = 30;

async function loadDeleted(db: Database): Promise<{ games: GameSummary[]; players: Players }> {
  const games = await latestAtStage(db, "deleted", "order", Infinity);
  return { games: games.sort((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0)), players: await loadPlayers(db) };
}

const isUnbegun = ({ deals, totals }: GameSummary): boolean => deals === 0 && totals.every((total) => total === 0);

interface RowProps {
  game: GameSummary;
  players: Players;
  onPutBack: () => void;
}

/** Who deleted a group's game, or moved it out. */
function DeletedBy({ id }: { id: string }): ReactNode {
  const text = useText(groupText);
  const live = useLive(useCallback((db: Database) => Promise.all([loadGame(db, id), loadGroups(db)]), [id]));
  const [open, groups] = live?.ok ? live.value : [];
  const game = open?.ok ? open.value.game : null;
  const moved = game !== null && isMovedOut(game);
  const phone = (moved ? game?.groupEdit : game?.deletedEdit)?.by;
  const group = groups?.find((each) => each.id === game?.groupId)?.name;
  const who =
    game && phone && (phone === thisPhone() ? text.thisPhone : (phoneNameOf(game, phone) ?? text.anotherPhone));
  return (
    <p className="min-h-[1lh] text-sm font-medium wrap-anywhere">
      {who && group && text[moved ? "movedBy" : "deletedBy"](who, group)}
    </p>
  );
}

function DeletedGame({ game, players, onPutBack }: RowProps): ReactNode {
  const text = useText(settingsText);
  const common = useText(commonText);
  const watched = useWatched()(game);
  const length = isUnbegun(game) ? text.noDeals : common.length(game.deals);
  const when = [dayName(useLanguage(), game.night), game.time].filter(Boolean).join(", ");
  const totals = useSeats(game.roster, players).map(
    (seat, place) => `${isolated(seat.name)}\u00a0${points(at(game.totals, place))}`,
  );
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-[14px] py-2.5">
      <div className="min-w-0 flex-[1_1_10rem] leading-snug">
        <p className="font-semibold">{when}</p>
        <p className="text-sm text-muted">{[length, ...totals].join(" · ")}</p>
        {game.groupId && <DeletedBy id={game.id} />}
      </div>
      {!watched && (
        <Button icon={Undo2} aria-label={text.putBackGame(when)} onClick={onPutBack}>
          {text.putBack}
        </Button>
      )}
    </li>
  );
}

interface DeletedProps {
  ids: string[];
  /** Those of them that go and come with another game, and are neither listed nor counted. */
  copies: ReadonlyMap<string, string>;
  onErased: () => void;
  onClose: () => void;
}

export function DeletedDialog({ ids, copies, onErased, onClose }: DeletedProps): ReactNode {
  const text = useText(settingsText);
  const common = useText(commonText);
  const deleted = useLive(loadDeleted);
  const { save, problem } = useSave();
  const listed = deleted?.ok ? deleted.value.games.filter(({ id }) => !copies.has(id)) : [];
  const { shown, more } = useFirstFew(listed, PAGE);
  const [returned, setReturned] = useState(0);
  const watched = useWatched();
  const returnable = listed.filter((game) => !watched(game) && !isUnbegun(game));
  /** The games that the question was asked about: one deleted in another tab since is not among them. */
  const [doomed, setDoomed] = useState<string[] | null>(null);

  function putBack(wanted: string[]): void {
    setDoomed(null);
    save(
      () => putBackGames(wanted),
      () => setReturned(wanted.length),
    );
  }

  function erased(): void {
    setDoomed(null);
    setReturned(0);
    onErased();
  }

  const footer = ids.length > 0 && (
    <>
      {problem}
      {doomed && (
        <>
          <Notice tone="error">{text.emptyWarning(doomed.filter((id) => !copies.has(id)).length)}</Notice>
          <Button look="danger" onClick={() => save(() => eraseDeleted(doomed), erased)}>
            {text.eraseForGood}
          </Button>
        </>
      )}
      {!doomed && returnable.length > 1 && (
        <Button icon={Undo2} onClick={() => putBack(returnable.map(({ id }) => id))}>
          {text.putBackAll(returnable.length)}
        </Button>
      )}
      <Button look={doomed ? "plain" : "danger"} onClick={() => setDoomed(doomed ? null : ids)}>
        {doomed ? common.cancel : text.emptyList}
      </Button>
    </>
  );

  return (
    <Dialog title={text.deleted} onClose={onClose} footer={footer}>
      <div role="status" className="empty:absolute">
        {returned > 0 && <Notice>{returned === 1 ? text.isBack : text.areBack(returned)}</Notice>}
      </div>
      <Loaded live={deleted}>
        {({ games, players }) =>
          games.length === 0 ? (
            <EmptyState title={text.noneDeleted} text={text.noneDeletedHelp} />
          ) : (
            <>
              <ul className="divide-y divide-line card">
                {shown.map((game) => (
                  <DeletedGame key={game.id} game={game} players={players} onPutBack={() => putBack([game.id])} />
                ))}
              </ul>
              {more}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
