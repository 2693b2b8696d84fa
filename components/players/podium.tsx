import clsx from "clsx";
import type { ReactNode } from "react";
import { Felt, PlayerCard } from "@/components/scores/felt";
import { AppLink } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { rankIn } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { leagueText } from "./league-messages";
import { useLeague, usePlayerAddress } from "./use-league";

const STEPS = [
  { className: "order-2", width: 80, tilt: 0 },
  { className: "order-1 pt-[24px]", width: 63, tilt: -8 },
  { className: "order-3 pt-[24px]", width: 63, tilt: 8 },
];

/** The top three, as a hand of cards. */
export function Podium(): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const { people, ranking } = useLeague();
  const hrefOf = usePlayerAddress();
  return (
    <Felt className="px-[8px] pt-[20px]">
      <ol aria-label={text.podium} className="mx-auto flex max-w-md justify-center gap-[4px]">
        {ranking.slice(0, STEPS.length).map((career, index) => {
          const { className, ...card } = at(STEPS, index);
          const person = personOf(people, career.id);
          const rank = rankIn(ranking, career);
          return (
            <li key={career.id} className={clsx("w-1/3 min-w-0", className)}>
              <AppLink
                href={hrefOf(career.id)}
                className="group flex flex-col items-center rounded-card text-center *:max-w-full"
              >
                <span className="mb-[10px] transition-transform group-hover:-translate-y-[4px]">
                  <PlayerCard person={person} index={String(rank)} crowned={rank === 1} {...card} />
                </span>
                <span className={clsx("display leading-tight", person.name.length > 14 ? "text-sm" : "text-lg")}>
                  {person.name}
                </span>{" "}
                <span className="font-bold text-felt-gold tabular-nums">
                  <span className="sr-only">{text.columns.rating} </span>
                  {career.rating}
                </span>{" "}
                <span className="text-xs text-on-felt/85">{common.games(career.games)}</span>
              </AppLink>
            </li>
          );
        })}
      </ol>
    </Felt>
  );
}
