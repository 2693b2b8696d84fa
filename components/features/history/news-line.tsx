import { Medal } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { AppLink } from "@/components/ui/button";
import { EVERYTHING } from "@/lib/format";
import { isolated } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Game } from "@/lib/protocol";
import { personOf } from "@/lib/stats/people";
import { shownGroup } from "@/lib/storage/queries/groups";
import { currentRevision, onRevision } from "@/lib/storage/queries/history";
import { holdersText, recordText } from "./record-words";
import { sourceOf, useStatistics } from "./use-statistics";

export function NewsLine({ game }: { game: Game }): ReactNode {
  const text = useText(recordText);
  const language = useLanguage();
  const scope = game.groupId ?? EVERYTHING;
  const source = sourceOf(useSyncExternalStore(onRevision, currentRevision), scope);
  const { answer } = useStatistics(source, `news ${game.id}`, (worker, report) => worker.news(source, game.id, report));
  if (!answer) return null;
  const { records, leader, players, people } = answer.value.figures;
  const [record, ...others] = records;
  if (!record && !leader) return null;
  const line = [
    leader && text.newLeader(isolated(personOf(people, leader).name)),
    record &&
      text.fell(text.title[record.key], holdersText(language, record, players), text.figure[record.key](record.value)),
    others.length > 0 && text.more(others.length),
  ];
  return (
    <AppLink
      href={record ? "/players/?view=records" : "/players/"}
      onClick={() => shownGroup.set(scope)}
      className="flex min-h-[44px] items-center gap-2 rounded-card bg-gold-wash px-[12px] py-1 text-sm leading-tight font-semibold -outline-offset-4"
    >
      <Medal className="size-[20px] shrink-0 text-gold" />
      <span className="min-w-0">{line.filter(Boolean).join(" ")}</span>
    </AppLink>
  );
}
