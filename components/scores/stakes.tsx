import { Coins } from "lucide-react";
import type { ReactNode } from "react";
import { balancesBySide, paymentsFor } from "@/lib/hearts";
import { amountOf, count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState, GameSummary } from "@/lib/protocol";
import type { Players, Seat } from "@/lib/records";
import { type People, personOf } from "@/lib/stats/people";
import { settlementsOf } from "@/lib/stats/stakes";
import { PlayerDot } from "./seats";

const stakeText = defineMessages({
  en: {
    title: "Who pays whom",
    pays: "pays",
    aPoint: (amount: string) => `${amount} a point`,
    together: (games: number) => `${count(games, "game", "games")} with a stake`,
    square: "All square: nobody pays.",
  },
  sv: {
    title: "Vem betalar vem",
    pays: "betalar",
    aPoint: (amount) => `${amount} per poäng`,
    together: (games) => `${count(games, "parti", "partier")} med insats`,
    square: "Det går jämnt ut: ingen betalar.",
  },
});

interface Due {
  from: Seat;
  to: Seat;
  amount: number;
  unit?: string | null;
}

function Payments({ basis, dues }: { basis: string; dues: Due[] }): ReactNode {
  const language = useLanguage();
  const text = stakeText[language];
  return (
    <section className="break-inside-avoid card px-[12px] py-2">
      <div className="flex flex-wrap items-center gap-x-[8px]">
        <Coins className="size-[18px] shrink-0 text-gold" />
        <h3 className="grow display">{text.title}</h3>
        <p className="min-w-0 text-xs text-muted">{basis}</p>
      </div>
      {dues.length === 0 ? (
        <p className="py-1 text-sm">{text.square}</p>
      ) : (
        <ul aria-label={text.title} className="divide-y divide-line">
          {dues.map(({ from, to, amount, unit }, index) => (
            <li key={index} className="flex flex-wrap items-center gap-x-[8px] py-1.5 last:pb-0">
              <PlayerDot seat={from} className="size-[22px] text-[10px]" />
              <span className="min-w-0 flex-[1_1_7rem] text-sm leading-tight">
                <bdi className="font-semibold">{from.name}</bdi> {text.pays}{" "}
                <bdi className="font-semibold">{to.name}</bdi>
              </span>{" "}
              <span className="ml-auto min-w-0 display">{amountOf(language, amount, unit)}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Nothing unless the game is finished and had a stake. Those who left the table neither pay nor are paid. */
export function GameStakes({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const language = useLanguage();
  const { rules, totals } = state.position;
  const { stake, stakeUnit: unit } = rules;
  if (!stake || state.status !== "finished") return null;
  const balances = balancesBySide(stake, totals, state.sides);
  const seatOf = (index: number): Seat => at(seats, at([...balances.keys()], index));
  const payments = paymentsFor([...balances.values()]);
  return (
    <Payments
      basis={stakeText[language].aPoint(amountOf(language, stake, unit))}
      dues={payments.map(({ from, to, amount }) => ({ from: seatOf(from), to: seatOf(to), amount, unit }))}
    />
  );
}

interface EveningStakesProps {
  games: readonly GameSummary[];
  players: Players;
  people: People;
}

/** The whole evening in one settlement. Nothing unless a finished game had a stake. */
export function EveningStakes({ games, players, people }: EveningStakesProps): ReactNode {
  const text = stakeText[useLanguage()];
  const settlements = settlementsOf(games, players);
  if (settlements.length === 0) return null;
  return (
    <Payments
      basis={text.together(games.filter((game) => game.stake && game.status === "finished").length)}
      dues={settlements.flatMap(({ unit, payments }) =>
        payments.map(({ from, to, amount }) => ({
          from: personOf(people, from),
          to: personOf(people, to),
          amount,
          unit,
        })),
      )}
    />
  );
}
