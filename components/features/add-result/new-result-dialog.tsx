import { Plus, SlidersHorizontal, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { GroupPicker } from "@/components/features/groups/group-picker";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { KnownPlayers, SeatNameField } from "@/components/features/players/known-players";
import { NearNameQuestion } from "@/components/features/players/who-is-who";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog, FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { problemText } from "@/components/ui/problem-messages";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { type AddedResult, addResult, undoResult } from "@/lib/commands/add-result";
import { turnToGroup } from "@/lib/commands/new-game";
import { isDate } from "@/lib/dates";
import { EVERYTHING } from "@/lib/format";
import { makeRules, RANGES } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at, range, replaceAt } from "@/lib/lists";
import { namesError } from "@/lib/names";
import { today, tonight } from "@/lib/platform/clock";
import { nextSetup, type OpenGame } from "@/lib/protocol";
import {
  GUEST,
  type Players,
  previewSeats,
  resolvePlayerId,
  type SeatDraft,
  seatsOf,
  SOMEONE_NEW,
} from "@/lib/records";
import { nearNameAt } from "@/lib/records/same-person";
import { shownGroup } from "@/lib/storage/queries/groups";
import { type LastTable, lastTableQuery } from "@/lib/storage/queries/latest-games";
import { rulesFor } from "@/lib/transfer/spreadsheet/games/adding-up";
import { resultText } from "./messages";
import { type PadState, useOutcome, usePad } from "./use-pad";

type KeyedSeat = SeatDraft & { key: number };

function draftsOf(roster: OpenGame["game"]["roster"], players: Players): KeyedSeat[] {
  return roster.map(({ playerId, name }, key) => {
    const player = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
    return { key, name: player?.name ?? name, pick: playerId === null ? GUEST : (player?.id ?? null) };
  });
}

function lastSeats({ last, players }: LastTable): KeyedSeat[] {
  return last ? draftsOf(nextSetup(last).roster, players) : range(4).map((key) => ({ key, name: "", pick: null }));
}

interface NewResultProps {
  table: LastTable;
  onGroup: (groupId: string | null) => void;
  onClose: () => void;
}

function NewResultForm({ table, onGroup, onClose }: NewResultProps): ReactNode {
  const text = useText(resultText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const outcomeOf = useOutcome();
  const { save, problem } = useSave();
  const { players, offered, groups, groupId, last } = table;
  const [drafts, setDrafts] = useState(() => lastSeats(table));
  // No key is used twice, or a newcomer would get the numbers of someone who was removed.
  const [nextKey, setNextKey] = useState(drafts.length);
  const [agreed, setRules] = useState(() => (last ? nextSetup(last).rules : makeRules("classic", 4)));
  const [date, setDate] = useState(tonight);
  const [typing, setTyping] = useState<number | null>(null);
  const [editingRules, setEditingRules] = useState(false);
  const [tried, setTried] = useState(false);
  const [saved, setSaved] = useState<{ result: AddedResult; typed: PadState; table: KeyedSeat[] } | null>(null);

  // A player who was picked in another group is known here by name alone.
  const seats = drafts.map((seat) =>
    seat.pick === GUEST || seat.pick === SOMEONE_NEW || players.has(seat.pick ?? "") ? seat : { ...seat, pick: null },
  );
  const rules = rulesFor(agreed, seats.length);
  const { roster, players: everyone } = previewSeats(players, seats, groupId);
  const looks = seatsOf(roster, everyone, common.guest);
  const nameError = namesError(roster.map(({ name }, index) => name && at(looks, index).name));
  const near = nearNameAt(players, seats);
  const badDate = date !== "" && (!isDate(date) || date > today());

  function addSeat(sitter: SeatDraft): void {
    if (seats.length < RANGES.players.max) setDrafts([...seats, { ...sitter, key: nextKey }]);
    setNextKey(nextKey + 1);
  }

  function changeSeat(index: number, change: Partial<SeatDraft>): void {
    setDrafts(replaceAt(seats, index, { ...at(seats, index), ...change }));
  }

  /** Into the seat last touched, else the first empty one, else one more. */
  function pick(sitter: SeatDraft): void {
    const index = typing ?? seats.findIndex(({ name }) => name.trim() === "");
    setTyping(null);
    if (index >= 0) changeSeat(index, sitter);
    else addSeat(sitter);
  }

  function remove(index: number): void {
    setTyping(null);
    setDrafts(seats.filter((_, other) => other !== index));
  }

  const pad = usePad({
    rules,
    seats: looks.map((look, index) => ({ ...look, key: at(seats, index).key })),
    nameOf: (index) => (
      <SeatNameField
        seat={index}
        value={at(seats, index).name}
        error={tried && nameError?.seat === index ? problems.name(nameError) : null}
        onFocus={() => setTyping(index)}
        onChange={(name) => changeSeat(index, { name, pick: null })}
      />
    ),
    afterOf: (index) => (
      <IconButton
        icon={X}
        className="-mr-[8px] -ml-[4px]"
        label={text.remove(at(looks, index).name)}
        disabled={seats.length <= RANGES.players.min}
        onClick={() => remove(index)}
      />
    ),
    belowSeats: (
      <div className="flex flex-wrap gap-[6px] *:last:basis-32">
        {seats.length < RANGES.players.max && (
          <Button look="quiet" icon={Plus} className="px-[6px]!" onClick={() => addSeat({ name: "", pick: null })}>
            {text.addPlayer}
          </Button>
        )}
        <KnownPlayers players={players} offered={offered} table={seats} seat={typing} onPick={pick} />
      </div>
    ),
  });

  function submit(form: HTMLFormElement): void {
    // A second tap after a save finds the pad empty, and is no mistake.
    if (saved && !pad.isTyped) return;
    setTried(true);
    // A date that is half typed reads as none.
    const isHalf = form.querySelector<HTMLInputElement>("[type=date]")?.validity.badInput;
    if (near && !nameError) return;
    if (nameError || badDate || isHalf) {
      requestAnimationFrame(() => form.querySelector<HTMLElement>(isHalf ? "[type=date]" : "[aria-invalid]")?.focus());
      return;
    }
    const scores = pad.check();
    if (!scores) return;
    save(
      () => addResult({ seats, rules, date: date || null, groupId, scores }),
      (result) => {
        const stored = result.state.roster.map(({ playerId }, index) => ({
          ...at(seats, index),
          pick: playerId ?? GUEST,
        }));
        turnToGroup(groupId);
        setSaved({ result, typed: pad.state, table: stored });
        setDrafts(stored);
        setTried(false);
        setTyping(null);
        pad.reset();
      },
    );
  }

  /** The numbers come back, to be put right. */
  function undo({ result, typed, table: seated }: NonNullable<typeof saved>): void {
    save(
      () => undoResult(result.game.id),
      () => {
        setSaved(null);
        setDrafts(seated);
        setDate(result.game.date ?? "");
        pad.reset(typed);
      },
    );
  }

  const question = tried && !nameError && near && (
    <NearNameQuestion
      name={at(seats, near.seat).name}
      near={near.player.name}
      onYes={() => changeSeat(near.seat, { name: near.player.name, pick: near.player.id })}
      onNo={() => changeSeat(near.seat, { pick: SOMEONE_NEW })}
    />
  );
  const receipt = saved && !pad.isTyped && (
    <div role="status" className="flex items-center gap-2 rounded-card felt py-[6px] pr-[6px] pl-[12px] text-sm">
      <p className="min-w-0 flex-1">
        <b>{outcomeOf(saved.result, players)}</b> {text[saved.result.repeat ?? "goOn"]}
      </p>
      <Button className="text-ink outline-on-felt" onClick={() => undo(saved)}>
        {common.undo}
      </Button>
    </div>
  );

  return (
    <>
      <FormDialog
        title={text.title}
        action={pad.action}
        problem={problem || question || pad.problem || receipt}
        unsaved={pad.isTyped}
        chosen={false}
        tall
        onSubmit={submit}
        onClose={onClose}
      >
        <GroupPicker groups={groups} value={groupId} onChange={onGroup} hideLabel />
        <div className="flex items-start gap-2">
          <TextField
            type="date"
            hideLabel
            label={text.date}
            className="flex-1"
            max={today()}
            value={date}
            error={tried && badDate ? text.badDate : null}
            onChange={setDate}
          />
          <Button icon={SlidersHorizontal} className="max-w-[45%]" onClick={() => setEditingRules(true)}>
            <span className="sr-only">{common.rules}:</span> {common.preset[rules.preset]}
          </Button>
        </div>
        {pad.fields}
      </FormDialog>
      {editingRules && (
        <LazyHouseRulesDialog
          rules={rules}
          fixedTable
          onClose={() => setEditingRules(false)}
          onSave={(chosen) => {
            setEditingRules(false);
            setRules(chosen);
          }}
        />
      )}
    </>
  );
}

/** It starts from the last table. After each game the date and the players stay, for the next one in the pad. */
export function NewResultDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { title } = useText(resultText);
  const [chosen, choose] = useState<string | null | undefined>(() =>
    shownGroup.get() === EVERYTHING ? undefined : shownGroup.get(),
  );
  const live = useLive(useMemo(() => lastTableQuery(null, chosen), [chosen]));
  // What has been typed must outlast the moment in which another group's players are read.
  const [table, setTable] = useState<LastTable>();
  if (live?.ok && live.value !== table) setTable(live.value);
  if (table) return <NewResultForm table={table} onGroup={choose} onClose={onClose} />;
  return (
    live && (
      <Dialog title={title} onClose={onClose}>
        <Loaded live={live}>{() => null}</Loaded>
      </Dialog>
    )
  );
}
