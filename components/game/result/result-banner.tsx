import clsx from "clsx";
import type { ReactNode } from "react";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { resultWords } from "@/components/scores/result-words";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { useGame } from "../game-context";
import { gameText } from "../messages";

const WATERMARK = "absolute size-[130px] text-white/5 forced-colors:hidden";
const LONG_HEADLINE = 22;

/** Who won, on the felt, as in the picture that is shared. */
export function ResultBanner(): ReactNode {
  const language = useLanguage();
  const text = gameText[language];
  const { game, state, seats } = useGame();
  const { status, winners } = state;
  const words = resultWords(language, { game, state }, seats);
  const headline = status === "finished" ? words.headline : status === "abandoned" ? text.abandoned : text.continued;

  return (
    <Felt className="relative flex max-h-72 grow flex-col items-center justify-center overflow-clip rounded-2xl! border-b-[3px] border-b-felt-gold py-[12px]! text-center short:py-[8px]!">
      <SuitIcon suit="H" className={clsx(WATERMARK, "-top-[28px] -left-[34px] -rotate-[17deg]")} />
      <SuitIcon suit="S" className={clsx(WATERMARK, "-right-[34px] -bottom-[22px] rotate-[17deg]")} />
      {winners.length > 0 ? (
        <div className="mb-[4px] flex -space-x-[8px] short:hidden">
          {winners.map((place, index) => (
            <PlayerCard
              key={place}
              person={at(seats, place)}
              crowned
              width={48}
              tilt={winners.length > 1 ? 10 * index - 5 * (winners.length - 1) : -5}
            />
          ))}
        </div>
      ) : (
        <SuitIcon suit="S" className="size-[32px] text-felt-gold short:hidden" />
      )}
      <h2
        tabIndex={-1}
        data-takes-focus
        className={clsx(
          "relative max-w-full display leading-tight outline-none",
          headline.length > LONG_HEADLINE ? "text-2xl" : "text-4xl short:text-3xl",
        )}
      >
        {headline}
      </h2>
      <p className="relative max-w-full text-sm font-medium text-felt-gold">{words.facts}</p>
    </Felt>
  );
}
