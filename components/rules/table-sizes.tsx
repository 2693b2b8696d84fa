import type { ReactNode } from "react";
import { CardMark } from "@/components/ui/suit";
import { handSize, leadCard, RANGES, withPlayers } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { EXAMPLE_RULES } from "./example";
import { howToPlayText } from "./messages";

const TABLES = range(RANGES.players.max + 1)
  .slice(RANGES.players.min)
  .map((players) => withPlayers(EXAMPLE_RULES, players));

/** What to take out and deal, for every number of players. */
export function TableSizes(): ReactNode {
  const text = useText(howToPlayText);
  const smallest = at(TABLES, 0);
  return (
    <>
      <p className="px-1">{text.tablesIntro}</p>
      <div className="card px-[6px]">
        <table aria-label={text.parts.tables} className="w-full text-center text-[min(1rem,4.6vw)] leading-tight">
          <thead className="text-[0.875em] text-muted">
            <tr>
              {Object.values(text.columns).map((column) => (
                <th key={column} scope="col" className="px-[4px] py-2 font-semibold">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TABLES.map((rules) => {
              const lead = leadCard(rules);
              return (
                <tr key={rules.players} className="border-t border-line *:px-[4px] *:py-2">
                  <th scope="row" className="display text-[1.25em]">
                    {rules.players}
                  </th>
                  <td>{handSize(rules)}</td>
                  <td>
                    <span className="flex flex-wrap justify-center gap-x-[6px]">
                      {rules.removed.map((card) => (
                        <CardMark key={card} card={card} />
                      ))}
                      {rules.removed.length === 0 && <span className="text-[0.875em] text-muted">{text.none}</span>}
                    </span>
                  </td>
                  <td className="w-[5.5em]">
                    {lead ? (
                      <CardMark card={lead} />
                    ) : (
                      <span className="text-[0.875em] text-muted">{text.nonDealer}</span>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p className="help">{text.tablesNote(handSize(smallest), smallest.blind)}</p>
    </>
  );
}
