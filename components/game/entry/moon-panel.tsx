import type { ReactNode } from "react";
import { MoonIcon } from "@/components/scores/art/icons";
import { shortNames } from "@/components/scores/short-names";
import type { Moon } from "@/lib/entry";
import { type MoonChoice, moonValueOf } from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { EntryView } from "./entry-view";
import { entryText } from "./messages";

export const NIGHT_PANEL =
  "flex flex-1 flex-col justify-center gap-[4px] rounded-2xl border border-transparent bg-night px-[10px] py-[5px] text-white";
export const OPTION =
  "min-h-[44px] rounded-xl border border-white/45 px-[6px] py-0.5 text-sm leading-tight font-semibold outline-white aria-pressed:border-moonlight aria-pressed:bg-moonlight aria-pressed:text-night short:text-xs";

interface MoonPanelProps extends EntryView {
  moon: Moon;
  /** The way that the moon would be scored now, if that is decided. */
  scored: MoonChoice | null;
}

/** Takes the reminder's place once the cards show a moon. */
export function MoonPanel({ position, seats, draft, moon, scored, onTap }: MoonPanelProps): ReactNode {
  const text = useText(entryText);
  const sun = moon.mayBeSun && draft.sun;
  const value = moonValueOf(position.rules, sun);
  const choosing = position.rules.moon === "choose";

  return (
    <div className={NIGHT_PANEL}>
      <h2 className="flex items-center justify-center gap-2 text-center display text-xl leading-tight short:text-base">
        <MoonIcon sun={sun} className="size-[1.1em] text-moonlight" />
        <span>
          <bdi>{at(shortNames(seats), moon.shooter)}</bdi> {text.shoots(sun, "partners" in at(seats, moon.shooter))}
        </span>
      </h2>
      <div className="flex flex-wrap items-center justify-center gap-[6px]">
        {choosing ? (
          moon.outcomes.map((outcome) => (
            <button
              key={outcome.moon}
              type="button"
              aria-pressed={scored === outcome.moon}
              onClick={() => onTap({ type: "moon", moon: outcome.moon })}
              className={`${OPTION} flex-[3_1_5rem] self-stretch`}
            >
              {outcome.moon === "add" ? text.othersGet(value) : text.shooterGets(value)}{" "}
              <span className="block text-[0.6875rem] font-normal tabular-nums">
                {position.seating.map((place) => points(at(outcome.scored.totals, place))).join(" · ")}
              </span>
            </button>
          ))
        ) : (
          <p className="px-2 text-sm">{scored === "add" ? text.moonAdds(value) : text.moonSubtracts(value)}</p>
        )}
        {moon.mayBeSun && (
          <button
            type="button"
            aria-pressed={sun}
            onClick={() => onTap({ type: "sun" })}
            className={`${OPTION} max-w-24 flex-[1_1_3rem] self-stretch`}
          >
            {text.everyTrick}
          </button>
        )}
      </div>
    </div>
  );
}
