import clsx from "clsx";
import type { ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { nextText } from "@/components/scores/speech/announcement";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { isDeal } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type Action, isRowLine, previewAction } from "@/lib/protocol";
import { seatsOf } from "@/lib/records";
import { useGame } from "../game-context";
import { changeText } from "./messages";

/** What an action would do to the totals and to the next deal, shown before it is saved. */
export function Outcome({ action }: { action: Action }): ReactNode {
  const language = useLanguage();
  const text = changeText[language];
  const { game, state, players } = useGame();
  const preview = previewAction({ game, state }, action);
  if (!preview.ok) return <Notice tone="error">{problemText[language].save(preview.error)}</Notice>;

  const after = preview.value.state;
  // Removing an arrival numbers the places afresh.
  const seats = seatsOf(after.roster, players, commonText[language].guest);
  const uncounted = after.lines.filter(isRowLine).filter((line) => !line.counted && isDeal(line.row)).length;
  const winners = commonText[language].wins(after.winners.map((place) => at(seats, place).name));
  const totalNow = (place: number): number | undefined =>
    state.position.totals[state.keys.indexOf(at(after.keys, place))];
  const changedAway = after.position.totals.flatMap((total, place) =>
    after.position.seating.includes(place) || total === totalNow(place) ? [] : [place],
  );
  const sentences = [
    state.status !== "playing" && after.status === "playing" && text.reopens,
    after.status === "finished" ? text.endsAfter(after.deals, winners) : nextText(language, after, seats),
    uncounted > 0 && text.uncounted(uncounted),
  ];

  return (
    <div role="group" aria-label={text.reviewTitle} tabIndex={0} className="card px-[14px] py-2">
      <table className="w-full">
        <thead className="text-xs text-muted">
          <tr className="*:font-normal">
            <th className="text-left">{text.player}</th>
            <th className="text-right">{text.now}</th>
            <th className="pl-3 text-right">{text.after}</th>
          </tr>
        </thead>
        <tbody>
          {[...after.position.seating, ...changedAway].map((place) => {
            const then = at(after.position.totals, place);
            const now = totalNow(place) ?? then;
            return (
              <tr key={place}>
                <th scope="row" className="w-full py-1 text-left font-semibold wrap-anywhere">
                  <span className="flex items-center gap-2">
                    <PlayerDot seat={at(seats, place)} />
                    {at(seats, place).name}
                  </span>
                </th>
                <td
                  className={clsx(
                    "pl-2 text-right whitespace-nowrap text-muted tabular-nums",
                    now !== then && "line-through",
                  )}
                >
                  {points(now)}
                </td>
                <td className="pl-3 text-right display text-xl whitespace-nowrap">{points(then)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="mt-1 border-t border-line pt-2 text-sm font-medium">{sentences.filter(Boolean).join(" ")}</p>
    </div>
  );
}
