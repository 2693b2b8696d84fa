import clsx from "clsx";
import type { ReactNode } from "react";
import { CardFan, PlayingCard } from "@/components/scores/art/cards";
import { MoonIcon } from "@/components/scores/art/icons";
import { PlayerDot } from "@/components/scores/seats";
import { isHeart, lowestSeats, QUEEN, type ScoredRow, valueOfCards } from "@/lib/hearts";
import { signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { EXAMPLE_NAMES, EXAMPLE_RULES, exampleRows, PILES, SHOOTER, TRICK } from "./example";
import { howToPlayText } from "./messages";

const nameAt = (seat: number): string => at(EXAMPLE_NAMES, seat);

function Scene({ title, story, children }: { title: string; story: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-2 card p-[14px]">
      <h3 className="display text-lg leading-tight">{title}</h3>
      <p>{story}</p>
      {children}
    </div>
  );
}

function Trick(): ReactNode {
  const text = useText(howToPlayText);
  const { cards, leader, taker } = TRICK;
  const cost = valueOfCards(EXAMPLE_RULES, cards);
  return (
    <Scene
      title={text.trickTitle}
      story={text.trick(nameAt(leader), nameAt(taker), nameAt(cards.indexOf(QUEEN)), cost)}
    >
      <ol className="grid grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-y-3 rounded-xl bg-felt px-[6px] pt-4 pb-3 text-on-felt">
        {cards.map((card, seat) => (
          <li key={card} className="flex flex-col items-center text-center text-sm leading-tight">
            <b className="pb-2 font-semibold">{nameAt(seat)}</b>
            <PlayingCard card={card} className={clsx("text-[18px]", seat === taker && "ring-3 ring-felt-gold")} />
            <span className="pt-2 text-xs">{seat === leader ? text.leads : seat === taker && text.takes}</span>
          </li>
        ))}
      </ol>
    </Scene>
  );
}

function Piles({ row }: { row: ScoredRow }): ReactNode {
  const text = useText(howToPlayText);
  return (
    <Scene title={text.haulTitle} story={text.haulIntro}>
      <ul className="divide-y divide-line">
        {PILES.map((pile, seat) => (
          <li key={seat} className="flex items-center gap-[10px] py-2 last:pb-0">
            <div className="flex min-w-0 flex-1 flex-col gap-1.5">
              <p className="flex flex-wrap items-center gap-x-2 leading-tight">
                <PlayerDot
                  seat={{ initials: nameAt(seat).charAt(0), colour: seat }}
                  className="size-[22px] text-[11px]"
                />
                <b className="font-semibold">{nameAt(seat)}</b>{" "}
                <span className="text-sm text-muted">
                  {text.haul(pile.filter(isHeart).length, pile.includes(QUEEN))}
                </span>
              </p>
              {pile.length > 0 && <CardFan cards={pile} className="text-[14px]" />}
            </div>
            <p className="text-center text-xs leading-none text-muted">
              <b className="block display text-3xl text-ink">{row.points[seat]}</b> {text.points(at(row.points, seat))}
            </p>
          </li>
        ))}
      </ul>
    </Scene>
  );
}

function Sheet({ rows }: { rows: ScoredRow[] }): ReactNode {
  const text = useText(howToPlayText);
  const { totals } = at(rows, rows.length - 1);
  const leader = at(lowestSeats(totals), 0);
  return (
    <Scene
      title={text.sheetTitle}
      story={text.sheet(nameAt(SHOOTER), EXAMPLE_RULES.moonValue, nameAt(leader), at(totals, leader))}
    >
      <table aria-label={text.sheetTitle} className="w-full text-center text-[min(1rem,4.6vw)]">
        <thead className="text-[0.875em]">
          <tr>
            {[text.dealColumn, ...EXAMPLE_NAMES].map((name) => (
              <th key={name} scope="col" className="py-1 font-semibold first:font-normal first:text-muted">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} className="border-t border-line">
              <th scope="row" className="border-r border-heart/30 font-normal text-muted">
                {index + 1}
              </th>
              {row.totals.map((total, seat) => (
                <td key={seat} className="py-1.5 whitespace-nowrap">
                  <span className="display text-[1.25em]">{total}</span>{" "}
                  {row.shooter === seat ? (
                    <span role="img" aria-label={text.shotTheMoon}>
                      <MoonIcon className="inline size-[0.9em] text-gold" />
                    </span>
                  ) : (
                    index > 0 && <span className="text-[0.75em] text-muted">{signed(at(row.points, seat))}</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scene>
  );
}

/** From one trick to the score sheet. */
export function WorkedExample(): ReactNode {
  const rows = exampleRows();
  return (
    <>
      <Trick />
      <Piles row={at(rows, 0)} />
      <Sheet rows={rows} />
    </>
  );
}
