"use client";

import { Dices, SlidersHorizontal } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { GroupPicker } from "@/components/features/groups/group-picker";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { DeckLine } from "@/components/scores/rules/reminder";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { drawDealer, forgetForm, startGame } from "@/lib/commands/new-game";
import { inRange, optionsOf, RANGES, type Rules, rulesError, sidesOf, tidyRules, withPlayers } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { amountOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { namesError, tidyName } from "@/lib/names";
import { previewSeats } from "@/lib/records";
import { lastTableQuery } from "@/lib/storage/queries/latest-games";
import { HeadStartDialog } from "./head-start-dialog";
import { newGameText } from "./messages";
import { QuickRules } from "./quick-rules";
import { SeatList, withSeat } from "./seat-list";
import { type Setup, setupOf, type SetupSeat } from "./setup";
import { type Form, useForm } from "./use-form";
import { VariantChoice } from "./variant-choice";

const FORM = "new-game";
/** Four names this long share a row with the lot, or a line as two sides. */
const BRIEF_LETTERS = 8;

/** As many seats as the rules ask for. Empty seats are put aside before named ones. */
function resized({ seats, aside }: Form, players: number): Pick<Form, "seats" | "aside"> {
  const blankLast = [...seats].sort((a, b) => Number(a.name.trim() === "") - Number(b.name.trim() === ""));
  const kept = seats.filter((seat) => blankLast.indexOf(seat) < players);
  const free = players - kept.length;
  return {
    seats: range(free).reduce((grown, index) => withSeat(grown, aside[index]), kept),
    aside: [...seats.filter((seat) => !kept.includes(seat)), ...aside.slice(free)],
  };
}

function NewGameForm({ setup, onGroup }: { setup: Setup; onGroup: (groupId: string | null) => void }): ReactNode {
  const common = useText(commonText);
  const text = useText(newGameText);
  const problems = useText(problemText);
  const ruleProblems = useText(rulesErrorText);
  const { players, groups, groupId } = setup;
  const [form, change] = useForm(setup);
  const { seats, aside, dealerKey } = form;
  const [editingRules, setEditingRules] = useState(false);
  const [editingStarts, setEditingStarts] = useState(false);
  const language = useLanguage();
  const [drawn, setDrawn] = useState(false);
  const [tried, setTried] = useState(false);
  const router = useRouter();
  const { save, problem } = useSave();
  const started = useRef(false);

  const rules = withPlayers(form.rules, seats.length);
  const dealer = Math.max(
    seats.findIndex((seat) => seat.key === dealerKey),
    0,
  );
  const { roster, players: everyone } = previewSeats(players, seats, groupId);
  const looks = useSeats(roster, everyone);
  const names = shortNames(looks);
  const briefNames = shortNames(looks, BRIEF_LETTERS);
  // Two spellings can mean one player, once they have been merged.
  const nameError = namesError(roster.map(({ name }, index) => name && at(looks, index).name));
  const badTarget = rules.target === null ? rules.maxDeals === null : !inRange(rules.target, RANGES.target);
  const ruleError = badTarget ? null : rulesError(rules);
  const ownRules = Object.keys(optionsOf(rules)).filter(
    (key) => !["target", "moon", "stake", "stakeUnit"].includes(key),
  ).length;
  const headStarts = seats.map((seat) => seat.headStart ?? 0);
  const ahead = names.flatMap((name, seat) => (headStarts[seat] ? `${name} ${headStarts[seat]}` : []));
  // These are carried over from the last game, and nothing else on the page shows them.
  const agreed = [
    rules.stake && text.stake(amountOf(language, rules.stake, rules.stakeUnit)),
    ahead.length > 0 && `${text.headStart}: ${ahead.join(", ")}`,
    ownRules > 0 && text.changes(ownRules),
  ].filter(Boolean);
  // Each of these takes a line. To make room Classic goes without its own, and then the moon.
  const extras = [groups.length > 0, agreed.length > 0, rules.partners].filter(Boolean).length;
  const plainDeck = rules.players === 4 && rules.removed.length === 0 && !rules.bonus;

  function changeRules(next: Rules): void {
    change({ rules: next, ...resized(form, next.players) });
  }

  function setSeats(next: SetupSeat[]): void {
    change({ seats: next, aside: next.length === seats.length ? aside : [] });
  }

  function chooseDealer(index: number, byLot: boolean): void {
    change({ dealerKey: at(seats, index).key });
    setDrawn(byLot);
  }

  function start(): void {
    // The form stays on screen until the game's page has loaded, and a second tap must not start a second game.
    if (started.current) return;
    save(
      () => startGame(players, { seats, rules, dealer, headStarts, groupId }),
      ({ game }) => {
        started.current = true;
        forgetForm();
        router.replace(`/game/?id=${game.id}`);
      },
    );
  }

  function submit(): void {
    setTried(true);
    if (!nameError && !badTarget && !ruleError) start();
    else requestAnimationFrame(() => document.querySelector<HTMLElement>("[aria-invalid]")?.focus());
  }

  const noPartners = ruleError?.kind === "partners-need-four" && (
    <Button onClick={() => change({ rules: tidyRules({ ...form.rules, partners: null }) })}>{text.noPartners}</Button>
  );
  const footer = (
    <>
      {problem ||
        (ruleError && (
          <Notice tone="error" actions={noPartners}>
            {ruleProblems.why(ruleError)}
          </Notice>
        ))}
      <p role="status" className="text-center text-sm font-semibold empty:sr-only">
        {!ruleError && rules.decks && !form.rules.decks && text.twoDecks(seats.length)}
      </p>
      {!ruleError && (rules.partners || agreed.length > 0 || !plainDeck) && (
        <p className="-my-1 text-center text-[0.8125rem]/tight text-muted">
          {rules.partners && (
            <b className="block font-semibold text-ink">
              {sidesOf(rules, range(seats.length))
                .map((side) => side.map((seat) => briefNames[seat]).join(" & "))
                .join(common.against)}
            </b>
          )}
          <b className="font-semibold text-ink">{agreed.join(" · ")}</b>
          {agreed.length > 0 && !plainDeck && " · "}
          {!plainDeck && <DeckLine rules={rules} />}
        </p>
      )}
      <Button type="submit" form={FORM} look="primary" size="large">
        {text.start}
      </Button>
    </>
  );

  return (
    <Screen
      title={common.newGame}
      back="/"
      actions={
        <Button icon={SlidersHorizontal} className="px-[10px]! text-sm!" onClick={() => setEditingRules(true)}>
          {text.houseRules}
        </Button>
      }
      footer={footer}
    >
      <form
        id={FORM}
        noValidate
        data-full={extras > 1 || undefined}
        // The dialog has controls of the same names.
        aria-hidden={editingRules || editingStarts || undefined}
        className="-mt-1 -mb-6 flex flex-col gap-[5px]"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <GroupPicker groups={groups} value={groupId} onChange={onGroup} hideLabel />
        {/* "Ann" is on the way to "Anna", so a clash is only pointed out once the start is tried. */}
        <SeatList
          setup={setup}
          seats={seats}
          looks={looks}
          error={tried || nameError?.kind === "name-too-long" ? nameError : null}
          onChange={setSeats}
        />
        <div className="flex flex-wrap items-end gap-[6px] *:first:flex-[1_1_12rem]">
          <Segmented
            label={drawn ? text.drawn(at(names, dealer)) : text.firstDealer}
            options={briefNames.map((name, index) => ({
              value: index,
              label: <span className="text-[0.8125rem]">{name}</span>,
            }))}
            value={dealer}
            onChange={(index) => chooseDealer(index, false)}
          />
          <Button
            icon={Dices}
            className="gap-1! px-[8px]! py-0! text-[0.8125rem]!"
            onClick={() => chooseDealer(drawDealer(seats.length), true)}
          >
            <span className="w-min max-[360px]:sr-only">{text.draw}</span>
          </Button>
          <p role="status" className="sr-only">
            {drawn && at(names, dealer)}
          </p>
        </div>
        <VariantChoice
          rules={rules}
          present={seats.length + aside.length}
          sittingOut={aside.map((seat) => tidyName(seat.name)).filter(Boolean)}
          onChange={changeRules}
        />
        <QuickRules
          rules={rules}
          brief={extras > 2}
          targetError={badTarget && (tried || rules.target !== null) ? problems.badNumber(RANGES.target) : null}
          onChange={changeRules}
        >
          <Button className="px-[10px]! text-[0.8125rem]!" onClick={() => setEditingStarts(true)}>
            {text.headStart}
          </Button>
        </QuickRules>
      </form>
      {editingStarts && (
        <HeadStartDialog
          names={looks.map(({ name }) => name)}
          headStarts={headStarts}
          onClose={() => setEditingStarts(false)}
          onSave={(points) => {
            setEditingStarts(false);
            change({ seats: seats.map((seat, index) => ({ ...seat, headStart: points[index] })) });
          }}
        />
      )}
      {editingRules && (
        <LazyHouseRulesDialog
          groupId={groupId}
          rules={rules}
          onClose={() => setEditingRules(false)}
          onSave={(next) => {
            setEditingRules(false);
            changeRules(next);
          }}
        />
      )}
    </Screen>
  );
}

export function NewGameScreen(): ReactNode {
  const common = useText(commonText);
  const [chosen, choose] = useState<string | null>();
  const live = useLive(useMemo(() => lastTableQuery(null, chosen), [chosen]));
  if (live?.ok) return <NewGameForm key={live.value.groupId} setup={setupOf(live.value)} onGroup={choose} />;
  return (
    <Screen title={common.newGame} back="/">
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}
