import { ChevronRight, MapPin, Trophy } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useAddresses } from "@/components/scores/history/addresses";
import { useHistory } from "./use-history";
import { useEvening } from "@/components/scores/use-evening";
import { AppLink } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { FoundEvening } from "@/lib/stats/filter";
import { GameRows } from "./game-rows";
import { historyText } from "./messages";

/** An imported notebook can put hundreds of games on one date. */
export const MOST_ROWS = 12;

export const EveningCard = memo(function EveningCard({ evening }: { evening: FoundEvening }): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const { night, games, found } = evening;
  const day = dayName(useLanguage(), night);
  const { players, notes } = useHistory();
  const href = useAddresses().history({ evening: night });
  const { people, verdict } = useEvening(games, players);
  const { place, note } = notes.get(night) ?? {};
  const presets = [...new Set(found.map((game) => game.preset))];
  // The usual game goes without saying.
  const variants = presets.join() === "classic" ? [] : presets.map((key) => common.preset[key]);
  const about = [place, ...variants].filter(Boolean).join(" · ");
  const rows = found.slice(0, MOST_ROWS).map((game) => ({ game, number: games.indexOf(game) + 1 }));

  return (
    <article aria-label={day} className="overflow-hidden card">
      <AppLink
        href={href}
        className="flex items-center gap-2 bg-felt py-[10px] pr-[8px] pl-[14px] text-on-felt -outline-offset-4 outline-on-felt hover:brightness-110"
      >
        <div className="min-w-0 flex-1">
          <h2 className="display text-lg leading-snug">{day}</h2>
          {verdict && (
            <p className="flex gap-[6px] text-sm font-semibold text-felt-gold">
              <Trophy className="mt-[0.2em] size-[1em] shrink-0" />
              <span className="min-w-0">{verdict}</span>
            </p>
          )}
          {about && (
            <p className="flex gap-[6px] text-sm text-on-felt/85">
              {place && <MapPin className="mt-[0.2em] size-[1em] shrink-0" />}
              <span className="min-w-0">{about}</span>
            </p>
          )}
        </div>
        <ChevronRight className="size-[20px] shrink-0" />
      </AppLink>
      <div>
        <GameRows games={rows} people={people} />
      </div>
      {rows.length < games.length && (
        <AppLink
          href={href}
          className="flex min-h-[44px] items-center justify-center border-t border-line px-2 text-sm link -outline-offset-4"
        >
          {text.allGames(games.length)}
        </AppLink>
      )}
      {note && (
        <div className="border-t border-line px-[14px] py-2">
          <p className="line-clamp-2 text-sm text-muted">{note}</p>
        </div>
      )}
    </article>
  );
});
