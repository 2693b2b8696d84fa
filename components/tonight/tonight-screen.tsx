"use client";

import { Dices, SlidersHorizontal, Trophy } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { GroupPicker } from "@/components/features/groups/group-picker";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { roundText } from "@/components/scores/round-messages";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Select } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { startRound } from "@/lib/commands/tonight";
import { RANGES, type Rules, rulesError, withPlayers } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { highest, range } from "@/lib/lists";
import { tonight } from "@/lib/platform/clock";
import { summarise } from "@/lib/protocol";
import { playersAt } from "@/lib/seating/rounds";
import { leaguePeople, personOf } from "@/lib/stats/people";
import { type NextRound, nextRoundQuery } from "@/lib/storage/queries/next-round";
import { tonightText } from "./messages";
import { SeatingChart } from "./seating-chart";
import { type NextSeating, useGuests, useSeating } from "./use-seating";
import { WhoIsHere } from "./who-is-here";

/** Partners take four, so at any other table each plays alone. */
function rulesAt(rules: Rules, players: number): Rules {
  const { partners, ...alone } = rules;
  return withPlayers(partners && players === 4 ? rules : alone, Math.max(players, RANGES.players.min));
}

function LayoutChoice({ layout, free, setLayout }: NextSeating): ReactNode {
  const text = useText(tonightText);
  const counts = range(1 + Math.max(Math.floor(free.length / Math.min(layout.seats, 3)), layout.tables, 1));
  const sizes = range(RANGES.players.max + 1).slice(RANGES.players.min);
  return (
    <div className="grid two-abreast gap-2">
      <Select
        label={text.tables}
        hideLabel
        options={counts.map((value) => ({ value, label: value === 0 ? text.everyonePlays : text.tableCount(value) }))}
        value={layout.tables}
        onChange={(tables) => setLayout({ ...layout, tables })}
      />
      {layout.tables > 0 && (
        <Select
          label={text.seats}
          hideLabel
          options={sizes.map((value) => ({ value, label: text.ofSize(value) }))}
          value={layout.seats}
          onChange={(seats) => setLayout({ ...layout, seats })}
        />
      )}
    </div>
  );
}

interface RoundFormProps {
  next: NextRound;
  frame: { title: string; back: string };
  onGroup: (groupId: string | null) => void;
}

function RoundForm({ next: live, frame, onGroup }: RoundFormProps): ReactNode {
  const text = useText(tonightText);
  const words = useText(roundText);
  const common = useText(commonText);
  const ruleProblems = useText(rulesErrorText);
  const router = useRouter();
  const { save, problem } = useSave();
  // What was started stays on screen until the next page has loaded, and is not started again.
  const [started, setStarted] = useState<NextRound | null>(null);
  const stored = started ?? live;
  const [next, guests] = useGuests(stored);
  const { evening, players, last, groupId } = next;
  const plan = useSeating(next);
  const { seating, rounds, playing } = plan;
  const [ownRules, setOwnRules] = useState<Rules | null>(null);
  const [editingRules, setEditingRules] = useState(false);
  const [following, setFollowing] = useState(true);
  const people = useMemo(() => leaguePeople([], players), [players]);

  const rules = ownRules ?? next.rules;
  const tables = seating.tables.map((ids) => ({
    roster: ids.map((id, column) => guests.placeOf(id, column) ?? { playerId: id, name: personOf(people, id).name }),
    rules: rulesAt(rules, ids.length),
  }));
  const [fault] = tables.flatMap((table, index) => {
    const error = rulesError(table.rules);
    const why = table.roster.length < RANGES.players.min ? text.tooFew : error && ruleProblems.why(error);
    return why ? [`${words.table(index + 1)}: ${why}`] : [];
  });
  // A live table goes where most of its players do.
  const lastPlayers = last ? playersAt(summarise(last), players) : [];
  const stayers = (index: number): number => lastPlayers.filter((id) => seating.tables[index]?.includes(id)).length;
  const [heir = 0] = highest(range(tables.length), stayers);

  function start(): void {
    if (started || fault) return;
    const seated = seating.tables.flat();
    const replaced = plan.unbegun.filter((game) => playersAt(game, players).some((id) => seated.includes(id)));
    save(
      () =>
        startRound({
          evening,
          round: rounds.length + 1,
          tables,
          unticked: seating.waiting.filter((id) => !next.attendance.has(id)),
          replaces: replaced.map(({ id }) => id),
          follow: stored.last && next.shared && following ? { last: stored.last, table: heir } : null,
        }),
      (ids) => {
        setStarted(stored);
        router.replace(ids.length === 1 ? `/game/?id=${ids.join()}` : `/history/?evening=${evening}`);
      },
    );
  }

  const footer = (
    <div className="mx-auto grid w-full max-w-xl gap-2">
      {problem || (fault && <Notice tone="error">{fault}</Notice>)}
      <Button look="primary" size="large" disabled={tables.length === 0 || Boolean(fault)} onClick={start}>
        {tables.length > 0 ? text.start(tables.length) : playing.length > 0 ? text.waitForTables : text.tickTwo}
      </Button>
    </div>
  );
  const actions = (
    <Button icon={SlidersHorizontal} className="px-[10px]! text-sm!" onClick={() => setEditingRules(true)}>
      {text.houseRules}
    </Button>
  );
  const drawAgain = tables.length > 0 && (
    <Button look="quiet" icon={Dices} className="-mr-2 gap-1! px-2! text-sm!" onClick={plan.drawAgain}>
      {text.drawAgain}
    </Button>
  );
  const variants = [...new Set(tables.map((table) => common.preset[table.rules.preset]))];
  if (tables.some((table) => table.rules.partners)) variants.push(common.partners);

  return (
    <Screen {...frame} retrace actions={actions} footer={footer} wide>
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[2fr_3fr]">
        <div className="flex min-w-0 flex-col gap-2">
          <GroupPicker groups={next.groups} value={groupId} onChange={onGroup} hideLabel />
          <WhoIsHere next={next} present={plan.present} />
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          {playing.length > 0 && (
            <Switch
              label={text.seatAnyway}
              hint={text.stillPlaying(playing.map((id) => personOf(people, id).name))}
              checked={plan.anyway}
              onChange={plan.setAnyway}
            />
          )}
          {tables.length > 0 && (
            <Section title={[words.round(rounds.length + 1), ...variants].join(" · ")} aside={drawAgain}>
              <LayoutChoice {...plan} />
              <SeatingChart seating={seating} people={people} onChange={plan.setByHand} />
            </Section>
          )}
          {next.shared && tables.length > 0 && (
            <Switch
              label={text.follow}
              hint={text.followHelp(tables.length > 1 ? words.table(heir + 1) : "")}
              checked={following}
              onChange={setFollowing}
            />
          )}
          {next.games.length > 0 && (
            <LinkButton look="quiet" icon={Trophy} href={`/history/?evening=${evening}`}>
              {text.toEvening}
            </LinkButton>
          )}
        </div>
      </div>
      {editingRules && (
        <LazyHouseRulesDialog
          fixedTable
          groupId={groupId}
          rules={(tables.find(({ roster }) => roster.length === 4) ?? tables[0])?.rules ?? rules}
          onClose={() => setEditingRules(false)}
          onSave={(saved) => {
            setEditingRules(false);
            setOwnRules(saved);
          }}
        />
      )}
    </Screen>
  );
}

export function TonightScreen(): ReactNode {
  const words = useText(roundText);
  const query = useSearchParams();
  const after = query.get("after");
  const [night] = useState(tonight);
  // An empty `group` is no group, and none at all the one last used.
  const [chosen, choose] = useState(query.has("group") ? query.get("group") || null : undefined);
  const live = useLive(useMemo(() => nextRoundQuery(night, after, chosen), [night, after, chosen]));
  const frame = after
    ? { title: words.nextGame, back: `/game/?id=${encodeURIComponent(after)}` }
    : { title: words.tonight, back: "/" };
  if (live?.ok) return <RoundForm key={live.value.evening} next={live.value} frame={frame} onGroup={choose} />;
  return (
    <Screen {...frame} wide>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}
