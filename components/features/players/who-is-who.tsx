import clsx from "clsx";
import { UserRound, UserRoundPlus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { PlayerDot } from "@/components/scores/seats";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { INPUT } from "@/components/ui/fields";
import { groupOf } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, groupBy } from "@/lib/lists";
import { initialsOf, nameKey } from "@/lib/names";
import { distinctPlayers, type Player, type Players } from "@/lib/records";
import type { KnownGroup } from "@/lib/storage/queries/groups";
import type { Introductions } from "@/lib/transfer/link/receiving";
import {
  type Incoming,
  type Match,
  nearNames,
  suggestMatches,
  tableMates,
  type Tables,
  takenBy,
  withMatch,
} from "@/lib/records/same-person";

interface WhoIsWhoProps {
  incoming: readonly Incoming[];
  players: Players;
  /** One for each name; start from `suggestMatches`. */
  matches: readonly Match[];
  onChange: (matches: Match[]) => void;
  tables?: Tables;
  /** Whether two of the incoming names may be one new player. */
  joinable?: boolean;
}

const KNOWN = "known:";

function matchOf(value: string): Match {
  return value === "new" || value === "guest"
    ? { kind: value }
    : { kind: "known", playerId: value.slice(KNOWN.length) };
}

/** Namesakes go by their groups, or else are numbered. The dot beside the list shows the chosen one's colour. */
function choicesOf(players: Players, groups: readonly KnownGroup[], language: string): { id: string; label: string }[] {
  const sorted = distinctPlayers(players).sort((a, b) => a.name.localeCompare(b.name, language));
  return [...groupBy(sorted, (player) => nameKey(player.name)).values()].flatMap((alike) => {
    const byGroup = groupBy(alike, groupOf);
    return [...byGroup].flatMap(([groupId, same]) =>
      same.map(({ id, name }, index) => {
        const group = byGroup.size > 1 && groups.find((each) => each.id === groupId)?.name;
        const marks = [group, same.length > 1 && index + 1].filter(Boolean);
        return { id, label: marks.length > 0 ? `${isolated(name)} (${marks.join(", ")})` : name };
      }),
    );
  });
}

function MatchMark({ match, player }: { match: Match; player: Player | undefined }): ReactNode {
  if (player) return <PlayerDot seat={{ initials: at(initialsOf([player.name]), 0), colour: player.colour }} />;
  const Icon = match.kind === "new" ? UserRoundPlus : UserRound;
  return <Icon className="size-[28px] shrink-0 rounded-full bg-well p-[6px] text-muted" />;
}

interface NearNameProps {
  name: string;
  near: string;
  onYes: () => void;
  onNo: () => void;
}

export function NearNameQuestion({ name, near, onYes, onNo }: NearNameProps): ReactNode {
  const text = useText(whoText);
  return (
    <div
      role="group"
      aria-label={text.isSame(name, near)}
      className="flex w-full flex-wrap items-center gap-[6px] rounded-xl bg-gold-wash p-[6px] pl-[10px] text-sm"
    >
      <p className="min-w-0 flex-[1_1_9rem] wrap-anywhere">{text.isSame(isolated(name), isolated(near))}</p>
      <span className="flex gap-[6px]">
        <Button onClick={onYes}>{text.yes}</Button>
        <Button onClick={onNo}>{text.no}</Button>
      </span>
    </div>
  );
}

/** Lets the person say who each incoming name is: a known player, a new one or a guest. */
export function WhoIsWho({ incoming, players, matches, onChange, tables, joinable }: WhoIsWhoProps): ReactNode {
  const text = useText(whoText);
  const { guest } = useText(commonText);
  const choices = choicesOf(players, useGroups() ?? [], useLanguage());
  const mates = tableMates(incoming.length, tables);
  const near = useMemo(
    () => nearNames(incoming, matches, players, tableMates(incoming.length, tables)),
    [incoming, matches, players, tables],
  );
  const [apart, setApart] = useState<string[]>([]);

  return (
    <ul className="divide-y divide-line card">
      {incoming.map(({ name }, index) => {
        const match = at(matches, index);
        const taken = takenBy(at(mates, index), matches);
        const offer =
          apart.includes(name) || (!joinable && near[index]?.match.kind === "new") ? undefined : near[index];
        const joined = match.kind === "new" && match.as !== undefined ? at(incoming, match.as).name : null;
        const shown = name || guest(index + 1);
        return (
          <li key={index} className="flex flex-wrap items-center gap-x-[10px] gap-y-1 px-[12px] py-[6px]">
            <span className="flex min-w-0 flex-[1_1_6rem] items-center gap-[10px]">
              <MatchMark match={match} player={match.kind === "known" ? players.get(match.playerId) : undefined} />
              <span className="min-w-0 font-semibold">{shown}</span>
            </span>
            <select
              aria-label={text.whoIs(shown)}
              className={clsx(INPUT, "h-[max(44px,2.25rem)] flex-[1_1_8rem] chevron truncate")}
              value={match.kind === "known" ? KNOWN + match.playerId : joined ? "joined" : match.kind}
              onChange={(event) => onChange(withMatch(matches, index, matchOf(event.target.value)))}
            >
              {name && <option value="new">{text.newPlayer}</option>}
              {joined && <option value="joined">{text.sameAs(joined)}</option>}
              <option value="guest">{text.guest}</option>
              {choices.length > 0 && (
                <optgroup label={text.known}>
                  {choices.map(({ id, label }) => (
                    <option key={id} value={KNOWN + id} disabled={taken.has(id)}>
                      {taken.has(id) ? text.taken(label) : label}
                    </option>
                  ))}
                </optgroup>
              )}
            </select>
            {offer && (
              <NearNameQuestion
                name={name}
                near={offer.name}
                onYes={() => onChange(withMatch(matches, index, offer.match))}
                onNo={() => setApart([...apart, name])}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface WhoIsWhoDialogProps extends Introductions {
  /** The words on the button that led here. */
  action: string;
  problem: ReactNode;
  onConfirm: (matches: Match[]) => void;
  onClose: () => void;
}

/** Asks who is who before a game from another phone is kept. */
export function WhoIsWhoDialog({
  strangers,
  candidates,
  action,
  problem,
  onConfirm,
  onClose,
}: WhoIsWhoDialogProps): ReactNode {
  const text = useText(whoText);
  const [matches, setMatches] = useState(() => suggestMatches(strangers, candidates));
  const footer = (
    <>
      {problem}
      <Button look="primary" size="large" onClick={() => onConfirm(matches)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} onClose={onClose} footer={footer}>
      <p className="help">{text.help}</p>
      <WhoIsWho incoming={strangers} players={candidates} matches={matches} onChange={setMatches} />
    </Dialog>
  );
}

export const whoText = defineMessages({
  en: {
    title: "Who is who?",
    help: "Match the names to your own players, so that the game counts for the right people.",
    whoIs: (name: string) => `Who is ${name}?`,
    isSame: (name: string, other: string) => `Is ${name} the same person as ${other}?`,
    sameAs: (name: string) => `Same as ${name}`,
    stayApart: (name: string, other: string) => `${name} and ${other} have sat in one game, so they stay apart.`,
    yes: "Yes",
    no: "No",
    newPlayer: "New player",
    guest: "Guest (no statistics)",
    known: "Your players",
    taken: (name: string) => `${name} (already at the table)`,
  },
  sv: {
    title: "Vem är vem?",
    help: "Para ihop namnen med dina egna spelare, så att partiet räknas för rätt personer.",
    whoIs: (name) => `Vem är ${name}?`,
    isSame: (name, other) => `Är ${name} samma person som ${other}?`,
    sameAs: (name) => `Samma som ${name}`,
    stayApart: (name, other) => `${name} och ${other} har suttit i samma parti, så de hålls isär.`,
    yes: "Ja",
    no: "Nej",
    newPlayer: "Ny spelare",
    guest: "Gäst (ingen statistik)",
    known: "Dina spelare",
    taken: (name) => `${name} (sitter redan vid bordet)`,
  },
});
