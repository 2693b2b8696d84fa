import clsx from "clsx";
import { Check, type LucideIcon, Pencil, Plus, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { repeatText } from "@/components/features/repeats/messages";
import { RepeatQuestion } from "@/components/features/repeats/repeat-question";
import { editWords } from "@/components/scores/sheet/edit-words";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import type { RestoreChoices, RestorePlan } from "@/lib/commands/files/restore";
import { commonText } from "@/lib/i18n/common";
import { dayName, isolated, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { wouldAdopt } from "@/lib/platform/settings";
import { CHANGE_KINDS, type ChangeKind, type Detail, type GameLine } from "@/lib/transfer/backup/changes";
import { momentName } from "./messages";
import { restoreText } from "./restore-messages";
import { RevertChoices } from "./restore-reverts";

const FIRST_FEW = 4;

const NEED_A_LOOK: ChangeKind[] = ["removedGames", "forks", "nearRepeats", "separateGames", "unreadable"];
const EDITS: ChangeKind[] = [
  "updatedGames",
  "betterCopies",
  "editedPlayers",
  "editedEvenings",
  "editedHouseRules",
  "editedSeasons",
];

export function changesAnything({ changes, settings }: RestorePlan): boolean {
  return CHANGE_KINDS.some((kind) => changes[kind] > 0) || wouldAdopt(settings);
}

/** Whether the file has something that is restored only if it is chosen. */
export function offersAnything({ lost, revertible }: RestorePlan): boolean {
  return lost.length + revertible.games.length + revertible.players.length > 0;
}

function gameWords(language: Language, game: GameLine): { when: string; scores: string } {
  const { guest } = commonText[language];
  const scores = game.names.map(
    (name, place) => `${isolated(name) || guest(place + 1)}\u00a0${points(at(game.totals, place))}`,
  );
  return { when: [dayName(language, game.night), game.time].filter(Boolean).join(", "), scores: scores.join(" · ") };
}

function DetailLine({ detail }: { detail: Detail }): ReactNode {
  const language = useLanguage();
  if (detail.kind !== "game") return <p className="whitespace-pre-line">{restoreText[language].detail(detail)}</p>;
  const { when, scores } = gameWords(language, detail.game);
  return (
    <p>
      <span className="block text-ink">
        {[when, detail.edits.map(editWords[language]).join(". ")].filter(Boolean).join(": ")}
      </span>{" "}
      {scores}
    </p>
  );
}

interface RowProps {
  icon: LucideIcon;
  words: string;
  details?: Detail[];
}

function ChangeRow({ icon: Icon, words, details = [] }: RowProps): ReactNode {
  const { shown, more } = useFirstFew(details, FIRST_FEW);
  return (
    <li className="flex gap-[12px] px-[14px] py-2.5 leading-snug">
      <Icon className={clsx("mt-px size-[20px] shrink-0", Icon === TriangleAlert ? "text-gold" : "text-good")} />
      <div className="flex min-w-0 flex-1 flex-col gap-1.5 text-sm text-muted">
        <p className="text-base leading-snug font-medium text-ink">{words}</p>
        {shown.map((detail, index) => (
          <DetailLine key={index} detail={detail} />
        ))}
        {more}
      </div>
    </li>
  );
}

export function ChangeList({ plan, done = false }: { plan: RestorePlan; done?: boolean }): ReactNode {
  const text = useText(restoreText);
  const iconOf = (kind: ChangeKind): LucideIcon =>
    NEED_A_LOOK.includes(kind) ? TriangleAlert : done ? Check : EDITS.includes(kind) ? Pencil : Plus;
  return (
    <ul className="divide-y divide-line card empty:hidden">
      {CHANGE_KINDS.filter((kind) => plan.changes[kind] > 0).map((kind) => (
        <ChangeRow
          key={kind}
          icon={iconOf(kind)}
          words={text.change[kind](plan.changes[kind])}
          details={done ? [] : plan.details[kind]}
        />
      ))}
      {wouldAdopt(plan.settings) && <ChangeRow icon={Pencil} words={text.settings} />}
    </ul>
  );
}

interface ChoosingProps {
  plan: RestorePlan;
  choices: RestoreChoices;
  onChoose: (choices: RestoreChoices) => void;
}

function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

function LostGames({ plan: { lost }, choices, onChoose }: ChoosingProps): ReactNode {
  const language = useLanguage();
  const text = useText(restoreText);
  const { bringBack = [] } = choices;
  const { shown, more } = useFirstFew(lost, FIRST_FEW);
  const all = bringBack.length === lost.length;
  const chooseAll = lost.length > 1 && (
    <Button look="quiet" onClick={() => onChoose({ ...choices, bringBack: all ? [] : lost.map(({ id }) => id) })}>
      {all ? text.chooseNone : text.chooseAll}
    </Button>
  );
  return (
    <Section title={text.bringBack} aside={chooseAll}>
      <p className="-mt-1 help">{text.bringBackHelp(lost.length)}</p>
      {shown.map((game) => {
        const { when, scores } = gameWords(language, game);
        return (
          <Switch
            key={game.id}
            label={when}
            hint={scores}
            checked={bringBack.includes(game.id)}
            onChange={() => onChoose({ ...choices, bringBack: toggled(bringBack, game.id) })}
          />
        );
      })}
      {more}
    </Section>
  );
}

function NearRepeats({ plan, choices, onChoose }: ChoosingProps): ReactNode {
  const text = useText(repeatText);
  const { shown, more } = useFirstFew(plan.nearRepeats, FIRST_FEW);
  return (
    <Section title={text.nearlySame}>
      <p className="-mt-1 help">{text.answerLater}</p>
      {shown.map((pair) => (
        <RepeatQuestion
          key={pair.copy.id}
          games={[pair.counted, pair.copy]}
          value={choices.answers?.[pair.copy.id]}
          onChange={(choice) => onChoose({ ...choices, answers: { ...choices.answers, [pair.copy.id]: choice } })}
        />
      ))}
      {more}
    </Section>
  );
}

interface PreviewProps extends ChoosingProps {
  /** The plan is for earlier choices, and a new one is on its way. */
  stale: boolean;
}

export function RestorePreview({ stale, ...choosing }: PreviewProps): ReactNode {
  const text = useText(restoreText);
  const { plan, choices, onChoose } = choosing;
  const { apart = [], joined = [] } = choices;
  return (
    <>
      <p className="help">{text.madeOn(momentName(useLanguage(), plan.createdAt))}</p>
      {plan.lost.length > 0 && <LostGames {...choosing} />}
      <RevertChoices
        offered={plan.revertible}
        chosen={choices.revert ?? []}
        onChoose={(revert) => onChoose({ ...choices, revert })}
      />
      {plan.repeats > 0 && (
        <Section title={text.sameGames(plan.repeats)}>
          <p className="-mt-1 help">{text.sameGamesHelp(plan.repeats)}</p>
          <Switch
            label={text.countOnce(plan.repeats)}
            checked={!choices.countTwice}
            onChange={(once) => onChoose({ ...choices, countTwice: !once })}
          />
        </Section>
      )}
      {plan.nearRepeats.length > 0 && <NearRepeats {...choosing} />}
      {plan.namesakes.length > 0 && (
        <Section title={text.samePerson}>
          <p className="-mt-1 help">{text.samePersonHelp}</p>
          {plan.namesakes.map(({ keep, alias, near }) => (
            <Switch
              key={keep.id}
              label={near ? text.areOne(keep.name, alias.name) : text.isOne(keep.name)}
              checked={near ? joined.includes(keep.id) : !apart.includes(keep.id)}
              onChange={() =>
                onChoose({
                  ...choices,
                  ...(near ? { joined: toggled(joined, keep.id) } : { apart: toggled(apart, keep.id) }),
                })
              }
            />
          ))}
        </Section>
      )}
      <div aria-busy={stale} className="transition-opacity aria-busy:opacity-50 aria-busy:delay-200">
        {changesAnything(plan) ? (
          <Section title={text.willChange}>
            <ChangeList plan={plan} />
            <p className="help">{text.keeps}</p>
          </Section>
        ) : (
          <Notice>{offersAnything(plan) ? text.nothingElse : text.nothingNew}</Notice>
        )}
      </div>
    </>
  );
}
