import clsx from "clsx";
import { ArrowRight, Crown } from "lucide-react";
import type { ReactNode } from "react";
import { playerColour, solidColour } from "@/components/scores/colours";
import { sideName, useSeats } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { dayName, points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type GameSummary, seatedIn } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import type { KnownGroup } from "@/lib/storage/queries/groups";
import type { OpenSummary } from "@/lib/storage/queries/home";

const cardText = defineMessages({
  en: {
    continueAt: (deal: number) => `Continue with deal ${deal}`,
    followAt: (deal: number) => `Follow deal ${deal}`,
    needsAnswer: "Two versions: choose one",
  },
  sv: {
    continueAt: (deal) => `Fortsätt med giv ${deal}`,
    followAt: (deal) => `Följ giv ${deal}`,
    needsAnswer: "Två versioner: välj en",
  },
});

const SHORT_NAME = 9;
/** Three across on a phone, so that six players make two even rows. */
const ROOMY_COLUMNS = "grid-cols-[repeat(auto-fit,minmax(max(4.75rem,26%),1fr))]";

/** A game and its totals, as the way to it. `featured` is the one that was last played, on the felt. */
export function GameCard({
  game,
  players,
  groups,
  featured,
}: {
  game: GameSummary | OpenSummary;
  players: Players;
  groups: readonly KnownGroup[];
  featured?: boolean;
}): ReactNode {
  const language = useLanguage();
  const [common, text] = [commonText[language], cardText[language]];
  const seats = useSeats(game.roster, players);
  const group = groups.find(({ id }) => id === game.groupId);
  const playing = "nextDeal" in game;
  const outcome =
    game.status === "finished"
      ? common.won(game.winners.map((place) => at(seats, place).name))
      : common.status[game.status];
  // A pooled side has one total.
  const sides = (game.partners === "pooled" && game.sides) || seatedIn(game).map((place) => [place]);
  const names = seats.map((_, place) => sideName(seats, sides.find((side) => side.includes(place)) ?? []));
  const seated = sides.map((side) => Math.min(...side));
  const roomy = seated.length > 4 || seated.some((place) => at(names, place).length > SHORT_NAME);
  const quiet = featured ? "text-on-felt/85" : "text-muted";

  return (
    <AppLink
      href={`/game/?id=${game.id}`}
      className={clsx("block px-[16px]", featured ? "rounded-2xl felt py-4 lg:p-8" : "card py-3 hover:border-edge")}
    >
      <span className="flex items-center gap-2">
        <span className="min-w-0 flex-1">
          <span
            className={clsx(
              "block display leading-tight",
              featured ? "text-[min(1.5rem,max(1.25rem,6.4vw))]" : "text-lg",
            )}
          >
            {game.forked
              ? text.needsAnswer
              : playing
                ? text[group?.watching ? "followAt" : "continueAt"](game.nextDeal)
                : outcome}
          </span>{" "}
          <span className={clsx("block text-sm", quiet)}>
            {dayName(language, game.night)} · {common.preset[game.preset]}
            {group && (
              <>
                {" "}
                · <bdi className="wrap-anywhere">{group.name}</bdi>
              </>
            )}
          </span>
        </span>
        {playing && <ArrowRight className="size-[24px] shrink-0" />}
      </span>{" "}
      <span
        className={clsx(
          "mt-2 grid gap-[8px]",
          featured && "lg:mt-8 lg:gap-y-5",
          roomy && seated.length === 4
            ? "grid-cols-2 sm:grid-cols-4"
            : roomy
              ? ROOMY_COLUMNS
              : "grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))]",
        )}
      >
        {seated.map((place) => (
          <span
            key={place}
            style={{
              borderColor: featured
                ? `color-mix(in srgb, ${solidColour(at(seats, place).colour)} 55%, white)`
                : playerColour(at(seats, place).colour),
            }}
            className="flex min-w-0 flex-col justify-between border-l-3 pl-[7px] leading-tight"
          >
            <span className={clsx("text-xs wrap-anywhere", quiet)}>{names[place]}</span>{" "}
            <span className={clsx("display", featured ? "text-2xl lg:text-5xl" : "text-lg")}>
              {points(at(game.totals, place))}
              {game.status === "finished" && game.winners.includes(place) && (
                <Crown className="ml-[4px] inline size-[15px] fill-current align-[-1px] text-gilt" />
              )}
            </span>{" "}
          </span>
        ))}
      </span>
    </AppLink>
  );
}
