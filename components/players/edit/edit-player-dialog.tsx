import { Check, Merge } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { playerColour } from "@/components/scores/colours";
import { Button } from "@/components/ui/button";
import { LABEL, Switch } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { editPlayer, separatePlayer } from "@/lib/commands/players";
import { overwrites } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { nameKey, namesError, tidyName } from "@/lib/names";
import { distinctPlayers, type Player, type Players, resolvePlayerId } from "@/lib/records";
import { playerEditText } from "./edit-messages";
import { MergeDialog } from "./merge-dialog";
import { RemovePlayer } from "./remove-player";

function Swatches({ value, onChange }: { value: number; onChange: (colour: number) => void }): ReactNode {
  const text = useText(playerEditText);
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={LABEL}>{text.colour}</legend>
      <div className="grid grid-cols-5 justify-items-center gap-y-1">
        {text.colours.map((name, colour) => (
          <label
            key={colour}
            title={name}
            className="relative grid size-[44px] place-items-center rounded-full has-focus-visible:outline-3"
          >
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={colour === value}
              onChange={() => onChange(colour)}
              className="absolute size-full cursor-pointer opacity-0"
            />
            <span
              className="grid size-[36px] place-items-center rounded-full text-card forced-color-adjust-none"
              style={{ background: playerColour(colour) }}
            >
              {colour === value && <Check className="size-[22px] stroke-3" />}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Those merged into a player, each with the way back. */
function Aliases({ player, players }: { player: Player; players: Players }): ReactNode {
  const text = useText(playerEditText);
  const { save, problem } = useSave();
  const [separated, setSeparated] = useState<string | null>(null);
  const isWatched = useWatched();
  // A match across groups is this phone's own to undo.
  const aliases = [...players.values()]
    .filter(({ id }) => id !== player.id && resolvePlayerId(players, id) === player.id)
    .filter((alias) => !isWatched(alias) || alias.sameAs !== undefined);
  return (
    <div>
      {aliases.length > 0 && (
        <>
          <h3 className={LABEL}>{text.aliases}</h3>
          <ul className="mb-2 divide-y divide-line card">
            {aliases.map(({ id, name }) => (
              <li key={id} className="flex flex-wrap items-center justify-end gap-x-2 py-1 pr-[4px] pl-[14px]">
                <span className="min-w-0 flex-[1_1_6rem] font-semibold">{name}</span>
                <Button
                  aria-label={text.separateOf(name)}
                  onClick={() =>
                    save(
                      () => separatePlayer(id),
                      () => setSeparated(name),
                    )
                  }
                >
                  {text.separate}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {problem}
      <div role="status">{separated !== null && <Notice>{text.separated(separated)}</Notice>}</div>
    </div>
  );
}

interface EditPlayerProps {
  player: Player;
  players: Players;
  onClose: () => void;
}

export function EditPlayerDialog({ player, players, onClose }: EditPlayerProps): ReactNode {
  const text = useText(playerEditText);
  const problems = useText(problemText);
  const { save, problem } = useSave();
  const watched = useWatched()(player);
  // Only what is changed here is saved, or a mere Save would undo another phone's edit.
  const [seen] = useState(player);
  const [name, setName] = useState(player.name);
  const [colour, setColour] = useState(player.colour);
  const [hidden, setHidden] = useState(player.hidden);
  const [merging, setMerging] = useState(false);
  const others = distinctPlayers(players).filter(
    (other) => other.id !== player.id && !(watched && other.groupId === player.groupId),
  );
  const namesake = others.find((other) => nameKey(other.name) === nameKey(name));
  const tooLong = namesError([name]);
  const error = tooLong ? problems.name(tooLong) : tidyName(name) === "" ? text.noName : null;
  const renaming = !error && tidyName(name) !== seen.name;
  const changed = renaming || colour !== seen.colour || hidden !== seen.hidden;

  function submit(): void {
    const change = { hidden, ...(renaming && { name: tidyName(name) }), ...(colour !== seen.colour && { colour }) };
    const now = renaming && player.name !== seen.name ? player.name : undefined;
    const other = overwrites(seen, player, change) ? ({ kind: "change", now, onKeep: onClose } as const) : null;
    if (!error) save(() => editPlayer(player.id, change), onClose, other);
  }

  /** What was typed here goes with the player who is kept. */
  function merged(kept: Player): void {
    if (kept.id !== player.id || !changed || error) return onClose();
    setMerging(false);
    submit();
  }

  if (merging) {
    return (
      <MergeDialog
        player={renaming && !namesake ? { ...player, name: tidyName(name) } : player}
        others={others}
        suggested={namesake}
        renaming={renaming}
        onMerged={merged}
        onClose={() => setMerging(false)}
      />
    );
  }
  return (
    <FormDialog
      title={text.edit}
      unsaved={name !== seen.name}
      chosen={changed}
      problem={problem}
      onSubmit={submit}
      onClose={onClose}
    >
      {watched ? (
        <p className="help">{text.watched}</p>
      ) : (
        <>
          <TextField label={text.name} autoCapitalize="words" value={name} onChange={setName} error={error} />
          {namesake && <Notice>{text.namesake(namesake.name)}</Notice>}
          <Swatches value={colour} onChange={setColour} />
        </>
      )}
      <Switch
        label={player.groupId ? text.hideHere : text.hide}
        hint={player.groupId ? text.hideHereHint : text.hideHint}
        checked={hidden}
        onChange={setHidden}
      />
      {others.length > 0 && (
        <Menu>
          <MenuItem icon={Merge} label={text.merge} hint={text.mergeHint} onClick={() => setMerging(true)} />
        </Menu>
      )}
      {!watched && <RemovePlayer player={player} />}
      <Aliases player={player} players={players} />
    </FormDialog>
  );
}
