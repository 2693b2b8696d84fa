import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Described } from "@/components/ui/choice";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { MENU_ITEM } from "@/components/ui/menu";
import { useFirstFew } from "@/components/ui/use-first-few";
import type { Live } from "@/components/ui/use-live";
import { isIn } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { dayName, listOf } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { at, compareText, groupBy } from "@/lib/lists";
import { type GameSummary, isInHistory } from "@/lib/protocol";
import { distinctPlayers, type Players, resolvePlayerId, seatsOf } from "@/lib/records";
import { ok } from "@/lib/result";
import { readAllSummaries } from "@/lib/storage/queries/history";
import { pageText } from "./messages";

/** The games of no group, newest first, as they were when the dialog opened. */
function useLooseGames(): Live<GameSummary[]> {
  const [games, setGames] = useState<Live<GameSummary[]>>();
  useEffect(() => {
    let wanted = true;
    void readAllSummaries(() => wanted).then((all) => {
      const loose = all.ok ? all.value.summaries.filter((game) => isInHistory(game) && isIn(null, game)) : [];
      if (wanted) setGames(all.ok ? ok(loose.sort((a, b) => compareText(b.order, a.order))) : all);
    });
    return () => void (wanted = false);
  }, []);
  return games;
}

interface Choosing {
  players: Players;
  chosen: readonly GameSummary[];
  onChange: (chosen: GameSummary[]) => void;
}

function Tick({
  label,
  hint,
  games,
  chosen,
  onChange,
}: { label: string; hint?: string; games: readonly GameSummary[] } & Omit<Choosing, "players">): ReactNode {
  const ticked = new Set(chosen);
  const all = games.every((game) => ticked.has(game));
  const some = !all && games.some((game) => ticked.has(game));
  function toggle(): void {
    for (const game of games) ticked[all ? "delete" : "add"](game);
    onChange([...ticked]);
  }
  return (
    <label className={`${MENU_ITEM} cursor-pointer wrap-anywhere`}>
      <input
        ref={(box) => void (box && (box.indeterminate = some))}
        type="checkbox"
        checked={all}
        onChange={toggle}
        className="size-[20px] shrink-0 accent-primary"
      />
      <Described label={label} hint={hint} />
    </label>
  );
}

const FIRST_FEW = 5;

function GameList({ games, players, ...choosing }: Choosing & { games: readonly GameSummary[] }): ReactNode {
  const language = useLanguage();
  const [text, common] = [pageText[language], commonText[language]];
  const [player, setPlayer] = useState("");
  const { sittings, found, people } = useMemo(() => {
    const idsIn = (game: GameSummary): string[] =>
      game.roster.map(({ playerId }) => (playerId ? resolvePlayerId(players, playerId) : ""));
    const seated = new Set(games.flatMap(idsIn));
    const found = games.filter((game) => !player || idsIn(game).includes(player));
    // One row for the games that the same people played on one night.
    const sittings = [...groupBy(found, (game) => `${game.night} ${idsIn(game).sort().join()}`).values()];
    return { sittings, found, people: distinctPlayers(players).filter(({ id }) => seated.has(id)) };
  }, [games, players, player]);
  const { shown, more } = useFirstFew(sittings, FIRST_FEW);
  const options = people
    .map(({ id, name }) => ({ value: id, label: text.withPlayer(name) }))
    .sort((a, b) => a.label.localeCompare(b.label, language));

  return (
    <section className="flex flex-col gap-2">
      <h3 className="px-1 display text-lg">{text.gamesToBring}</h3>
      <p role="status" className="-mt-1 help">
        {text.chosen(choosing.chosen.length)}
      </p>
      {sittings.length + Number(player !== "") > 1 && (
        <Select
          label={text.showGames}
          hideLabel
          options={[{ value: "", label: text.withAnyone }, ...options]}
          value={player}
          onChange={setPlayer}
        />
      )}
      <div className="divide-y divide-line overflow-hidden card">
        {sittings.length > 1 && <Tick label={text.allGames(found.length)} games={found} {...choosing} />}
        {shown.map((sitting) => {
          const { id, night, roster } = at(sitting, 0);
          const names = seatsOf(roster, players, common.guest).map(({ name }) => name);
          const hint = `${listOf(language, names)} · ${common.games(sitting.length)}`;
          return <Tick key={id} label={dayName(language, night)} hint={hint} games={sitting} {...choosing} />;
        })}
      </div>
      {more}
    </section>
  );
}

/** Lets a person tick which of the phone's own games go to a group. `empty` shows if there are none. */
export function GameChooser({ empty, ...choosing }: Choosing & { empty?: ReactNode }): ReactNode {
  return (
    <Loaded live={useLooseGames()}>
      {(games) => (games.length > 0 ? <GameList games={games} {...choosing} /> : empty)}
    </Loaded>
  );
}
