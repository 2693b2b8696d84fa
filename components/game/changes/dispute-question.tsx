import { CircleHelp, Info } from "lucide-react";
import { type ReactNode, useEffect, useId } from "react";
import { columnNames } from "@/components/scores/short-names";
import { lineText } from "@/components/scores/sheet/line-text";
import { Mark, marksOf } from "@/components/scores/sheet/marks";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { nextText } from "@/components/scores/speech/announcement";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Badge, Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { localDateTime } from "@/lib/dates";
import { isDeal } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated, listOf, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { thisPhone } from "@/lib/platform/phone";
import {
  type Action,
  type Dispute,
  type Game,
  type Line,
  phoneNameOf,
  previewAction,
  type RowLine,
} from "@/lib/protocol";
import { type Seat, seatsOf } from "@/lib/records";
import { useGame, useSaveGame } from "../game-context";
import { disputeText } from "./dispute-messages";
import { changeText } from "./messages";

/** A name for the line that is true of every version of it. */
function subjectOf(language: Language, line: Line, seats: readonly Seat[]): string {
  return line.type === "row" && isDeal(line.row) ? lineText(language, line, seats) : disputeText[language].aChange;
}

function whose(language: Language, game: Game, phone: string | null): string {
  const text = disputeText[language];
  if (phone === null) return text.earlierApp;
  return phone === thisPhone() ? text.thisPhone : (phoneNameOf(game, phone) ?? text.anotherPhone);
}

function RowPoints({ line, seats }: { line: RowLine; seats: readonly Seat[] }): ReactNode {
  const names = columnNames(seats, seats.length + 1);
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-1 text-center">
      {line.before.seating.map((place) => (
        <li key={place} className="flex flex-col justify-end">
          <bdi className="text-xs leading-tight font-semibold wrap-anywhere text-muted">
            {names[place] ?? at(seats, place).initials}
          </bdi>{" "}
          <span className="flex items-center justify-center gap-1 text-sm">
            <b className="display text-2xl">{points(at(line.points, place))}</b>
            {marksOf(line, place).map((name) => (
              <Mark key={name} name={name} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface VersionProps {
  line: Line;
  version: Dispute["versions"][number];
  number: number;
  onAnswer: (answer: Action) => void;
}

function Version({ line, version: { by, gone, choose }, number, onAnswer }: VersionProps): ReactNode {
  const language = useLanguage();
  const [text, words] = [disputeText[language], changeText[language]];
  const { game, state, players } = useGame();
  const headingId = useId();
  const preview = previewAction({ game, state }, choose);
  const written = state.steps.findLast((step) => choose.type === "answer" && choose.keep.includes(step.id));

  function reading(): ReactNode {
    if (!preview.ok) return <Notice tone="error">{problemText[language].save(preview.error)}</Notice>;
    const after = preview.value.state;
    const seats = seatsOf(after.roster, players, commonText[language].guest);
    // Before the first deal, a settled change of people is no line of its own.
    const chosen = after.lines.length === state.lines.length ? after.lines[state.lines.indexOf(line)] : undefined;
    const seated = after.position.seating.map((place) => at(seats, place).name).join(", ");
    const said = gone ? text.gone : chosen ? lineText(language, chosen, seats) : sheetText[language].seating(seated);
    return (
      <>
        {(chosen?.type !== "row" || !isDeal(chosen.row)) && <p className="font-semibold">{said}</p>}
        {chosen?.type === "row" && <RowPoints line={chosen} seats={seats} />}
        {(after.status !== state.status || chosen?.type === "carry") && (
          <p className="text-sm">
            {sheetText[language].totals(
              after.seated
                .map((place) => `${isolated(at(seats, place).name)} ${points(at(after.position.totals, place))}`)
                .join(", "),
            )}{" "}
            {nextText(language, after, seats)}
          </p>
        )}
        <Button onClick={() => onAnswer(choose)}>{words.choose(number)}</Button>
      </>
    );
  }

  return (
    <section aria-labelledby={headingId} className="flex flex-col gap-2 card p-[10px]">
      <div className="flex flex-wrap items-center justify-between gap-x-2 px-1">
        <h3 id={headingId} className="min-w-0 text-sm">
          <b>{words.version(number)}:</b>{" "}
          <bdi>{listOf(language, [...new Set(by.map((phone) => whose(language, game, phone)))])}</bdi>
          {written && <span className="text-muted">, {localDateTime(written.at).time}</span>}
        </h3>
        {number === 1 && <Badge>{text.countsForNow}</Badge>}
      </div>
      {reading()}
    </section>
  );
}

/** Asks how a line that was saved in different ways should read. It closes if someone else answers first. */
export function DisputeDialog({ id }: { id: string }): ReactNode {
  const language = useLanguage();
  const text = disputeText[language];
  const { state, seats, close } = useGame();
  const { act, problem } = useSaveGame();
  const line = state.lines.find((each) => each.id === id);
  const dispute = line?.dispute;
  useEffect(() => {
    if (!dispute) close();
  }, [dispute, close]);
  if (!dispute) return null;

  const { versions, separate } = dispute;
  return (
    <Dialog title={changeText[language].fork} onClose={close} footer={problem}>
      <p className="help">{text.help(subjectOf(language, line, seats))}</p>
      <div className="flex flex-col gap-2">
        {versions.map((version, index) => (
          <Version
            key={index}
            line={line}
            version={version}
            number={index + 1}
            onAnswer={(answer) => act(answer, close)}
          />
        ))}
        {separate && <Button onClick={() => act(separate, close)}>{text.separate(versions.length)}</Button>}
      </div>
    </Dialog>
  );
}

const STRIP =
  "flex min-h-[40px] items-center gap-[8px] rounded-xl px-[10px] py-1 text-left text-[0.8125rem] leading-tight";

/** What another phone has left open. None of it holds up the game. */
export function MergeNotices(): ReactNode {
  const language = useLanguage();
  const text = disputeText[language];
  const { state, seats, share, show } = useGame();
  const disputed = state.lines.filter((line) => line.dispute);
  const misfits = state.lines.filter((line) => line.misfit && !line.dispute);
  const [[question], [misfit]] = [disputed, misfits];
  const news = state.needsUpdate ? text.needsUpdate : state.waiting > 0 && text.waiting(state.waiting);

  return (
    <>
      {question && share?.watching && (
        <p className={`${STRIP} bg-gold-wash font-semibold`}>
          <CircleHelp className="size-[18px] shrink-0" />
          {text.differs(subjectOf(language, question, seats))}
        </p>
      )}
      {question && !share?.watching && (
        <button
          type="button"
          className={`${STRIP} bg-gold-wash font-semibold`}
          onClick={() => show({ name: "line", line: question })}
        >
          <CircleHelp className="size-[18px] shrink-0" />
          <span className="min-w-0 flex-1">
            {disputed.length > 1 ? text.several(disputed.length) : text.differs(subjectOf(language, question, seats))}
          </span>{" "}
          <span className="link">{text.choose}</span>
        </button>
      )}
      {misfit && share?.watching && <p className={`${STRIP} bg-well`}>{text.misfit(misfits.length)}</p>}
      {misfit && !share?.watching && (
        <button type="button" className={`${STRIP} bg-well`} onClick={() => show({ name: "line", line: misfit })}>
          <Info className="size-[18px] shrink-0" />
          <span className="min-w-0 flex-1">{text.misfit(misfits.length)}</span>{" "}
          <span className="link">{text.show}</span>
        </button>
      )}
      {news && (
        <p className={`${STRIP} bg-well`}>
          <Info className="size-[18px] shrink-0" />
          {news}
        </p>
      )}
    </>
  );
}
