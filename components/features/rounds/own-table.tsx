import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useSeats } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { isolated, listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Players } from "@/lib/records";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { nightText } from "./messages";
import { type OwnTable, useLiveEvening, useOwnTable } from "./use-night";

/** Where the phone's owner is to sit, as the way to that table's game. */
export function OwnTableCard({ table, players }: { table: OwnTable; players: Players }): ReactNode {
  const text = useText(nightText);
  const language = useLanguage();
  const others = useSeats(table.game.roster, players).filter((_, place) => place !== table.seat - 1);
  return (
    <AppLink
      href={`/game/?id=${table.game.id}`}
      className="flex min-w-0 items-center gap-2 rounded-card felt py-[10px] pr-[8px] pl-[14px] text-left -outline-offset-4 outline-on-felt hover:brightness-110"
    >
      <span className="min-w-0 flex-1 leading-snug">
        <span className="block text-xs font-semibold text-felt-gold">{text.yourTable}</span>{" "}
        <span className="block display text-xl">
          {text.table(table)}, {text.seat(table.seat)}
        </span>{" "}
        <span className="line-clamp-2 text-sm text-on-felt/85">
          {listOf(
            language,
            others.map(({ name }) => isolated(name)),
          )}
        </span>
      </span>
      <ChevronRight className="size-[22px] shrink-0" />
    </AppLink>
  );
}

function OwnTableIn({ live }: { live: LiveEvening }): ReactNode {
  const { table } = useOwnTable(live);
  return table && <OwnTableCard table={table} players={live.players} />;
}

/** Shows nothing unless the phone's owner has a table that evening. */
export function OwnTableTonight({ evening }: { evening: string }): ReactNode {
  const live = useLiveEvening(evening);
  return live?.ok && <OwnTableIn live={live.value} />;
}
