import type { ReactNode } from "react";
import { AppLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/protocol";
import { extremesOf } from "@/lib/stats/honours";
import { type Career, meetings } from "@/lib/stats/career";
import { personOf } from "@/lib/stats/people";
import { playerText } from "./player-messages";
import { TugOfWar } from "./rivalries";
import { useLeague, usePlayerAddress } from "./use-league";

export function HeadToHeadList({ career, person }: { career: Career; person: Seat }): ReactNode {
  const text = useText(playerText);
  const { people } = useLeague();
  const hrefOf = usePlayerAddress();
  const rivals = [...career.rivals].sort(([, a], [, b]) => meetings(b) - meetings(a));
  const { shown, more } = useFirstFew(rivals, 8);
  const { nemesis, favourite } = extremesOf(career);
  if (rivals.length === 0) return null;
  return (
    <Section title={text.headToHead}>
      <ul aria-label={text.headToHead} className="divide-y divide-line overflow-hidden card">
        {shown.map(([id, record]) => {
          const title = id === nemesis ? text.nemesis : id === favourite && text.favourite;
          return (
            <li key={id}>
              <AppLink href={hrefOf(id)} className="block -outline-offset-4 hover:bg-paper">
                <TugOfWar
                  left={person}
                  right={personOf(people, id)}
                  record={record}
                  label={title && <Badge>{title}</Badge>}
                />
              </AppLink>
            </li>
          );
        })}
      </ul>
      {more}
      <p className="help text-xs">{text.headToHeadHelp(person.name)}</p>
    </Section>
  );
}
