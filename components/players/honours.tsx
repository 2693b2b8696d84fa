import { useStatistics } from "@/components/scores/history/use-statistics";
import { Unreadable } from "@/components/scores/history/notices";

import { Flame, Sparkles, Trophy, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { Feat, Keepsake } from "@/components/scores/history/award";
import { MoonIcon } from "@/components/scores/icons";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, groupBy } from "@/lib/lists";
import type { Honour, HonourKey } from "@/lib/stats/honours";
import { type People, personOf } from "@/lib/stats/people";
import { leagueText } from "./league-messages";
import { useLeague, usePlayerAddress } from "./use-league";

const PICTURES: Record<HonourKey, ReactNode> = {
  evenings: <Trophy className="text-felt-gold" />,
  streak: <Flame className="fill-current text-[#ffa94d]" />,
  moons: <MoonIcon className="text-felt-gold" />,
  queen: <SuitIcon suit="S" className="text-on-felt" />,
  dodger: <Wind className="text-on-felt" />,
  clean: <Sparkles className="text-felt-gold" />,
};

function HonourList({ honours, people }: { honours: readonly Honour[]; people: People }): ReactNode {
  const text = useText(leagueText);
  const language = useLanguage();
  const hrefOf = usePlayerAddress();
  if (honours.length === 0) return null;
  return (
    <Section title={text.honours}>
      <ul aria-label={text.honours} className="grid grid-cols-1 gap-2 sm:max-lg:grid-cols-2">
        {honours.map(({ key, holders }) => (
          <Keepsake key={key} title={text.honour[key]} picture={PICTURES[key]}>
            {[...groupBy(holders, ({ times, of }) => text.earned[key](times, of))].map(([feat, level]) => (
              <Feat
                key={feat}
                who={listOf(
                  language,
                  level.map(({ id }) => personOf(people, id).name),
                )}
                href={level.length === 1 ? hrefOf(at(level, 0).id) : undefined}
              >
                {feat}
              </Feat>
            ))}
          </Keepsake>
        ))}
      </ul>
    </Section>
  );
}

/** They take every game's log, so they come after the league. */
export function Honours(): ReactNode {
  const league = useLeague();
  const { answer, status } = useStatistics(league, "honours", (worker, report) =>
    worker.honours(league.source, league.year, report),
  );
  if (!answer) return status;
  return (
    <>
      <HonourList honours={answer.value.figures} people={answer.basis.people} />
      <Unreadable games={answer.value.unreadable} />
    </>
  );
}
