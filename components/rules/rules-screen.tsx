"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { CardFan, CardMark, PlayingCard } from "@/components/scores/art/cards";
import { MoonIcon, PassArrow } from "@/components/scores/art/icons";
import { Screen } from "@/components/shell/screen";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import {
  type Card,
  cardValue,
  handSize,
  kittySize,
  leadCard,
  penaltySum,
  QUEEN,
  RANGES,
  withPlayers,
} from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { EXAMPLE_RULES, EXAMPLE_RULES as RULES } from "./example";
import { howToPlayText } from "./messages";
import { MoreWays, Variants } from "./variants";
import { WorkedExample } from "./worked-example";

const TIPS: [keyof typeof howToPlayText.en.tips, Card[]][] = [
  ["spades", ["KS", "AS"]],
  ["hearts", ["2H", "3H"]],
  ["void", ["9C", "JC"]],
  ["smoke", ["4S", "QS"]],
  ["guard", ["5H", "AH"]],
];

function Advice(): ReactNode {
  const { tips } = useText(howToPlayText);
  return (
    <ul className="divide-y divide-line card">
      {TIPS.map(([tip, cards]) => {
        const [title, why] = tips[tip];
        return (
          <li key={tip} className="flex flex-wrap items-start gap-[14px] p-[14px]">
            <span aria-hidden className="pt-1">
              <CardFan cards={cards} className="text-[12px]" />
            </span>
            <div className="min-w-0 flex-[1_1_9rem]">
              <h3 className="display leading-snug">{title}</h3>
              <p className="text-[0.9375rem]">{why}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Step({ mark, title, children }: { mark: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-col gap-2 p-[14px]">
      <h3 className="flex items-center gap-[10px] display text-lg leading-tight">
        <span
          aria-hidden
          className="grid size-7 shrink-0 place-items-center rounded-full bg-felt text-base text-on-felt"
        >
          {mark}
        </span>
        <span className="min-w-0">{title}</span>
      </h3>
      {children}
    </li>
  );
}

/** A deal of the classic game, from shuffle to count. */
function DealSteps(): ReactNode {
  const text = useText(howToPlayText);
  const cards = useText(cardText);
  const lead = leadCard(RULES);
  return (
    <ol className="divide-y divide-line card">
      <Step mark={1} title={text.dealTitle}>
        <p>{text.deal(RULES.players, handSize(RULES))}</p>
      </Step>
      <Step mark={2} title={text.passTitle}>
        <p>{text.pass(RULES.passCount)}</p>
        <ol className="grid grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-[4px]">
          {RULES.passes.map((pass) => (
            <li
              key={pass}
              className="flex flex-col items-center gap-1 rounded-xl bg-well px-[2px] py-2 text-center text-xs leading-tight font-semibold"
            >
              <span aria-hidden className="*:size-[20px]">
                <PassArrow pass={pass} />
              </span>
              {capitalised(cards.pass[pass])}
            </li>
          ))}
        </ol>
      </Step>
      <Step mark={3} title={text.playTitle}>
        {lead && <p>{text.play(cards.name(lead))}</p>}
        <p>{text.limits}</p>
      </Step>
      <Step mark={4} title={text.countTitle}>
        <p>{text.count(penaltySum(RULES))}</p>
      </Step>
      <Step mark={<MoonIcon className="size-4" />} title={text.moonTitle}>
        <p>{text.moon(RULES.moonValue)}</p>
      </Step>
    </ol>
  );
}

const TABLES = range(RANGES.players.max + 1)
  .slice(RANGES.players.min)
  .map((players) => withPlayers(EXAMPLE_RULES, players));

/** What to take out and deal, for every number of players. */
function TableSizes(): ReactNode {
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
                      {rules.removed.length === 0 && (
                        <span className="text-[0.875em] text-muted">
                          {kittySize(rules) > 0 ? text.kittyOf(kittySize(rules)) : text.none}
                        </span>
                      )}
                    </span>
                  </td>
                  <td className="w-[5.5em]">
                    {lead ? (
                      <CardMark card={lead} />
                    ) : (
                      <span className="text-[0.875em] text-muted">
                        {rules.players > 2 ? text.leftOfDealer : text.nonDealer}
                      </span>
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

const PARTS = [
  ["play", DealSteps],
  ["example", WorkedExample],
  ["variants", Variants],
  ["more", MoreWays],
  ["tables", TableSizes],
  ["advice", Advice],
] as const;

const HAND: [Card, string][] = [
  ["3H", "-rotate-20 translate-y-[0.55em]"],
  ["8H", "-rotate-10 translate-y-[0.15em]"],
  ["KH", ""],
  ["AH", "rotate-10 translate-y-[0.15em]"],
  [QUEEN, "rotate-20 translate-y-[0.55em]"],
];

function Opening(): ReactNode {
  const text = useText(howToPlayText);
  return (
    <div className="flex flex-col gap-2 rounded-3xl felt p-[18px]">
      <div aria-hidden className="flex justify-center -space-x-[1.1em] pt-1 pb-[1.2em] text-[20px]">
        {HAND.map(([card, tilt]) => (
          <PlayingCard key={card} card={card} className={tilt} />
        ))}
      </div>
      <p className="display text-2xl leading-tight text-balance">{text.motto}</p>
      {RULES.target && <p>{text.intro(cardValue(RULES, "2H"), cardValue(RULES, QUEEN), RULES.target)}</p>}
    </div>
  );
}

/** The game whose banner led here. Next's own hook would keep the page's words out of the export. */
function useAskingGame(): string | null {
  return useSyncExternalStore(
    () => () => {},
    () => new URLSearchParams(location.search).get("game"),
    () => null,
  );
}

export function RulesScreen(): ReactNode {
  const text = useText(howToPlayText);
  const common = useText(commonText);
  const game = useAskingGame();
  const back = game === null ? undefined : `/game/?id=${encodeURIComponent(game)}`;
  return (
    <Screen title={text.title} tab="rules" back={back} retrace>
      <Opening />
      <nav aria-label={text.contents} className="flex flex-wrap gap-[6px] print:hidden">
        {PARTS.map(([part]) => (
          <a key={part} href={`#${part}`} className={buttonClass({ className: "flex-auto" })}>
            {text.parts[part]}
          </a>
        ))}
      </nav>
      {PARTS.map(([part, Part]) => (
        <div key={part} id={part} className="pt-2">
          <Section title={text.parts[part]}>
            <Part />
          </Section>
        </div>
      ))}
      <LinkButton href={back ?? "/new/"} look="primary" size="large" className="print:hidden">
        {back ? text.toGame : common.newGame}
      </LinkButton>
    </Screen>
  );
}
