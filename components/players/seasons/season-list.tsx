import { CalendarRange, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useGroups, useWatched } from "@/components/features/groups/group-picker";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import type { SeasonPlan } from "@/lib/commands/seasons";
import { daysBefore } from "@/lib/dates";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { tonight } from "@/lib/platform/clock";
import { useLocal } from "@/lib/platform/local-value";
import type { Season } from "@/lib/records";
import { lastGroup, shownGroup } from "@/lib/storage/queries/groups";
import { seasonText } from "./messages";
import { SeasonDialog } from "./season-dialog";
import { datesText } from "./season-words";

const addressOf = ({ id }: Season): string => `/players/?season=${id}`;

function SeasonLink({ season, running }: { season: Season; running?: boolean }): ReactNode {
  const text = useText(seasonText);
  const group = useGroups()?.find(({ id }) => id === season.groupId);
  const hint = [running && text.running, datesText(useLanguage(), season), group?.name].filter(Boolean).join(" · ");
  return <MenuItem icon={CalendarRange} label={season.name} hint={hint} href={addressOf(season)} />;
}

function isRunning({ dates }: Season): boolean {
  return dates.from <= tonight() && tonight() <= dates.to;
}

/** A club looks for this season's table first. */
export function RunningSeasons({ seasons }: { seasons: readonly Season[] }): ReactNode {
  const running = seasons.filter(isRunning);
  if (running.length === 0) return null;
  return (
    <Menu>
      {running.map((season) => (
        <SeasonLink key={season.id} season={season} running />
      ))}
    </Menu>
  );
}

/** A year from tonight, ranked as the last season was. */
function nextPlan(last: Season | undefined, groupId: string | null): SeasonPlan {
  const { rankBy = "points", points = [4, 2, 1, 0], minGames = 1 } = last ?? {};
  return { groupId, name: "", dates: { from: tonight(), to: daysBefore(tonight(), -364) }, rankBy, points, minGames };
}

/** The seasons that are over or yet to come, and the way to a new one. */
export function SeasonList({ seasons }: { seasons: readonly Season[] }): ReactNode {
  const text = useText(seasonText);
  const router = useRouter();
  const groups = useGroups();
  const inView = useLocal(shownGroup);
  const watching = useWatched()({ groupId: inView });
  const likely = [inView, useLocal(lastGroup)];
  const groupId = likely.find((id) => groups?.some((group) => group.id === id && !group.watching)) ?? null;
  const [adding, setAdding] = useState(false);
  const others = seasons.filter((season) => !isRunning(season));
  const { shown, more } = useFirstFew(others, 4);
  if (watching && others.length === 0) return null;
  return (
    <Section title={text.seasons}>
      <Menu>
        {!watching && (
          <MenuItem
            icon={Plus}
            label={text.newSeason}
            hint={seasons.length === 0 && text.seasonsHelp}
            onClick={() => setAdding(true)}
          />
        )}
        {shown.map((season) => (
          <SeasonLink key={season.id} season={season} />
        ))}
      </Menu>
      {more}
      {adding && (
        <SeasonDialog
          start={nextPlan(seasons[0], groupId)}
          onClose={() => setAdding(false)}
          onSaved={(season) => {
            setAdding(false);
            router.push(addressOf(season));
          }}
        />
      )}
    </Section>
  );
}
