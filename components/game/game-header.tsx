import { Ellipsis } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, use } from "react";
import { ScreenHeader } from "@/components/shell/screen";
import { IconButton } from "@/components/ui/button";
import { dayName } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { nightOf } from "@/lib/protocol";
import { DealNumber } from "./draft-context";
import { gameText } from "./messages";
import { useTable } from "./table";

const SWITCH =
  "min-h-[44px] min-w-[52px] rounded-card border-[3px] border-transparent bg-clip-padding px-[9px] max-[360px]:px-[5px] text-sm font-semibold text-muted aria-pressed:bg-card aria-pressed:text-ink aria-pressed:inset-ring aria-pressed:inset-ring-edge/60";

interface GameHeaderProps {
  onSheet: boolean;
  /** Null when there is room for both views. */
  onSwitch: ((sheet: boolean) => void) | null;
}

export function GameHeader({ onSheet, onSwitch }: GameHeaderProps): ReactNode {
  const language = useLanguage();
  const text = gameText[language];
  const { game, state, show } = useTable();
  const deal = use(DealNumber);
  const fromHistory = useSearchParams().get("from") === "history";
  const playing = state.status === "playing";
  // In a game that was played on, an uncounted deal keeps its number.
  const deals = playing ? state.position.deals : state.deals;
  const title =
    onSheet && deals > 0 ? text.afterDeal(deals) : playing ? text.deal(deal) : dayName(language, nightOf(game));

  return (
    <ScreenHeader
      title={title}
      back={fromHistory ? "/history/" : "/"}
      retrace={fromHistory}
      actions={
        <>
          {/* The result has its own button for the sheet, and needs the room for the date. */}
          {onSwitch && (playing || onSheet) && (
            <div role="group" aria-label={text.view} className="flex rounded-card bg-well">
              {[playing ? text.dealView : text.resultView, text.sheetView].map((label, index) => (
                <button
                  key={index}
                  type="button"
                  aria-pressed={onSheet === index > 0}
                  onClick={() => onSwitch(index > 0)}
                  className={SWITCH}
                >
                  {label}
                </button>
              ))}
            </div>
          )}
          <IconButton
            icon={Ellipsis}
            label={text.menu}
            className="-mr-[6px] -ml-[2px]"
            onClick={() => show({ name: "menu" })}
          />
        </>
      }
    />
  );
}
