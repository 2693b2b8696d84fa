import { ClipboardList, Dices, SlidersHorizontal, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { GroupPicker } from "@/components/features/groups/group-picker";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { nightText } from "@/components/features/rounds/messages";
import { nightAddress } from "@/components/features/rounds/use-night";
import { roundText } from "@/components/scores/round-messages";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton } from "@/components/ui/button";
import { Segmented, Switch } from "@/components/ui/choice";
import { Select } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { startRound } from "@/lib/commands/tonight";
import { RANGES, type Rules, rulesError, withPlayers } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at, highest, range } from "@/lib/lists";
import { summarise } from "@/lib/protocol";
import { cutOf } from "@/lib/seating/next-round";
import { freeNumber, playersAt } from "@/lib/seating/rounds";
import { leaguePeople, personOf } from "@/lib/stats/people";
import type { NextRound } from "@/lib/storage/queries/next-round";
import { tonightText } from "../messages";
import { PlanDialog } from "../plan-dialog";
import { drawText } from "./messages";
import { useSamePerson } from "./same-person";
import { SeatingChart } from "./seating-chart";
import { type NextSeating, useGuests, useSeating } from "./use-seating";
import { WhoIsHere } from "./who-is-here";

/** Partners take four, so at any other table each plays alone. */
function rulesAt(rules: Rules, players: number): Rules {
  const { partners, ...alone } = rules;
  return withPlayers(partners && players === 4 ? rules : alone, Math.max(players, RANGES.players.min));
}

function LayoutChoice({ layout, free, setLayout }: NextSeating): ReactNode {
  const text = useText(drawText);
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

interface DrawScreenProps {
  next: NextRound;
  frame: { title: string; back: string };
  onGroup: (groupId: string | null) => void;
}

export function DrawScreen({ next: live, frame, onGroup }: DrawScreenProps): ReactNode {
  const text = useText(drawText);
  const words = useText(roundText);
  const [night, planText] = [useText(nightText), useText(tonightText)];
  const common = useText(commonText);
  const ruleProblems = useText(rulesErrorText);
  const router = useRouter();
  const { save, problem } = useSave();
  // What was started stays on screen until the next page has loaded, and is not started again.
  const [started, setStarted] = useState<NextRound | null>(null);
  const stored = started ?? live;
  const [next, guests] = useGuests(stored);
  const { evening, players, last, groupId } = next;
  const draw = useSeating(next);
  const { seating, round, stage, playing, behind, taken } = draw;
  const same = useSamePerson(next, draw.present);
  const [planning, setPlanning] = useState(false);
  const [ownRules, setOwnRules] = useState<Rules | null>(null);
  const [editingRules, setEditingRules] = useState(false);
  const [following, setFollowing] = useState(true);
  const people = useMemo(() => leaguePeople([], players), [players]);
  const namesOf = (ids: string[]): string[] => ids.map((id) => personOf(people, id).name);

  const rules = ownRules ?? next.rules;
  const tables = seating.tables.map((ids) => ({
    roster: ids.map((id, column) => guests.placeOf(id, column) ?? { playerId: id, name: personOf(people, id).name }),
    rules: rulesAt(rules, ids.length),
  }));
  const numbers = tables.reduce((all) => [...all, freeNumber(all)], taken).slice(taken.length);
  function titleOf(index: number | null): string {
    if (index === null) return stage ? text.outside : words.waiting;
    return stage ? night.table({ round, stage, table: at(numbers, index) }) : words.table(at(numbers, index));
  }
  const [fault] = tables.flatMap((table, index) => {
    const error = rulesError(table.rules);
    const why = table.roster.length < RANGES.players.min ? text.tooFew : error && ruleProblems.why(error);
    return why ? [`${titleOf(index)}: ${why}`] : [];
  });
  // A live table goes where most of its players do.
  const lastPlayers = last ? playersAt(summarise(last), players) : [];
  const stayers = (index: number): number => lastPlayers.filter((id) => seating.tables[index]?.includes(id)).length;
  const [heir = 0] = highest(range(tables.length), stayers);

  function start(): void {
    if (started || fault || same.unanswered) return;
    const seated = seating.tables.flat();
    const replaced = draw.unbegun.filter(
      (game) => game.drawn || playersAt(game, players).some((id) => seated.includes(id)),
    );
    save(
      () =>
        startRound({
          evening,
          round,
          ...(stage && { stage, cut: cutOf(draw, seated, players) }),
          tables,
          unticked: seating.waiting.filter((id) => !next.attendance.has(id)),
          replaces: replaced.map(({ id }) => id),
          follow: stored.last && next.shared && following ? { last: stored.last, table: heir } : null,
        }),
      (ids) => {
        setStarted(stored);
        const isOnlyTable = ids.length + taken.length === 1 && !stage;
        router.replace(isOnlyTable ? `/game/?id=${ids.join()}` : nightAddress(evening));
      },
    );
  }

  const hindrance = same.unanswered
    ? text.answerFirst(same.unanswered)
    : tables.length === 0 && (draw.complete ? text.allDrawn : playing.length > 0 ? text.waitForTables : text.tickTwo);
  const footer = (
    <div className="mx-auto grid w-full max-w-xl gap-2">
      {problem || (fault && <Notice tone="error">{fault}</Notice>)}
      <Button look="primary" size="large" disabled={Boolean(hindrance || fault)} onClick={start}>
        {hindrance || (stage === "final" ? text.startFinal : text.start(tables.length))}
      </Button>
    </div>
  );
  const actions = (
    <Button icon={SlidersHorizontal} className="px-[10px]! text-sm!" onClick={() => setEditingRules(true)}>
      {text.houseRules}
    </Button>
  );
  const drawAgain = tables.length > 0 && !stage && (
    <Button look="quiet" icon={Dices} className="-mr-2 gap-1! px-2! text-sm!" onClick={draw.drawAgain}>
      {text.drawAgain}
    </Button>
  );
  const variants = [...new Set(tables.map((table) => common.preset[table.rules.preset]))];
  if (tables.some((table) => table.rules.partners)) variants.push(common.partners);
  // A family that takes turns at one table is offered no plan.
  const mayPlan = next.plan || draw.night.stored || tables.length > 1 || (tables.length > 0 && next.games.length === 0);
  const { rounds = null, ending = "none" } = next.plan ?? {};
  const planned = rounds && [planText.roundCount(rounds), planText.endings[ending]].join(" · ");

  return (
    <Screen {...frame} retrace actions={actions} footer={footer} wide>
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[2fr_3fr]">
        <div className="flex min-w-0 flex-col gap-2">
          <GroupPicker groups={next.groups} value={groupId} onChange={onGroup} hideLabel />
          <WhoIsHere next={next} present={draw.present} />
          {same.question}
          {mayPlan && (
            <Menu>
              <MenuItem
                icon={ClipboardList}
                label={planText.plan}
                hint={planned || planText.planHint}
                onClick={() => setPlanning(true)}
              />
            </Menu>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          {draw.awaitsResult && <Notice>{`${text.stillPlaying(namesOf(playing))} ${text.cutWaits}`}</Notice>}
          {behind.length > 0 && playing.length === 0 && (
            <Switch
              label={text.skipRound}
              hint={text.behind(namesOf(behind))}
              checked={draw.anyway}
              onChange={draw.setAnyway}
            />
          )}
          {playing.length > 0 && !draw.awaitsResult && (
            <Switch
              label={text.seatAnyway}
              hint={`${text.stillPlaying(namesOf(playing))} ${text.replacesUnbegun}`}
              checked={draw.anyway}
              onChange={draw.setAnyway}
            />
          )}
          {tables.length > 0 && (
            <Section title={[night.round(draw), ...variants].join(" · ")} aside={drawAgain}>
              {!stage && tables.length > 1 && draw.standings.some(({ rank }) => rank !== null) && (
                <Segmented
                  label={text.drawBy}
                  hideLabel
                  options={[
                    { value: false, label: text.byMeetings },
                    { value: true, label: text.byStanding },
                  ]}
                  value={draw.byStanding}
                  onChange={draw.setByStanding}
                />
              )}
              {!stage && <LayoutChoice {...draw} />}
              <SeatingChart seating={seating} people={people} titleOf={titleOf} onChange={draw.setByHand} />
            </Section>
          )}
          {next.shared && tables.length > 0 && (
            <Switch
              label={text.follow}
              hint={text.followHelp(tables.length > 1 ? titleOf(heir) : "")}
              checked={following}
              onChange={setFollowing}
            />
          )}
          {next.games.length > 0 && (
            <LinkButton look="quiet" icon={Trophy} href={nightAddress(evening)}>
              {night.toNight}
            </LinkButton>
          )}
        </div>
      </div>
      {planning && <PlanDialog live={stored} onClose={() => setPlanning(false)} />}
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
