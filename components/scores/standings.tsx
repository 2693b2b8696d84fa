import clsx from "clsx";
import type { ReactNode } from "react";
import { useLanguage } from "@/lib/i18n/use-text";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { playerColour } from "./colours";
import { othersText, standingsIn } from "./result-words";
import { sheetText } from "./sheet/sheet-messages";

/** The players from the lowest total up, each with a line on how their game went. Those who left get no place. */
export function Standings({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const language = useLanguage();
  const text = sheetText[language];
  const others = othersText(language, state, seats);
  return (
    <>
      <ol aria-label={text.standings} className="flex flex-col gap-[5px] print:gap-[4px]">
        {standingsIn(language, state, seats).map(({ seat: { name, colour }, rank, total, won, feat }, index) => (
          <li
            key={index}
            className={clsx(
              "flex min-h-[50px] break-inside-avoid items-center gap-[12px] card py-1 pr-[16px] pl-[10px] print:min-h-0 print:py-0.5 short:min-h-[46px]",
              won && "border-gilt bg-gold-wash",
            )}
          >
            <span
              style={{ background: playerColour(colour) }}
              className="grid size-[32px] shrink-0 place-items-center rounded-full display text-[18px] leading-none text-card print:size-[28px] print:[print-color-adjust:exact]"
            >
              {rank}
            </span>{" "}
            <span className="min-w-0 flex-1 leading-tight">
              <span data-name className="block font-bold wrap-anywhere">
                {name}
              </span>{" "}
              <span className="text-xs text-muted">{feat}</span>
            </span>{" "}
            <span data-total className="display text-[1.75rem] leading-none print:text-2xl">
              {total}
            </span>
          </li>
        ))}
      </ol>
      {others && <p className="text-center text-sm text-muted">{others}</p>}
    </>
  );
}
