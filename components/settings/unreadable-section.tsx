import { TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import * as z from "zod/mini";
import { Described } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import type { Unreadable } from "@/lib/commands/files/backup";
import { useText } from "@/lib/i18n/use-text";
import { checkRecords } from "@/lib/workers/backup";
import { settingsText } from "./messages";

const SHOWN = 10;

const word = z.catch(z.string(), "");
const cluesSchema = z.object({
  name: word,
  date: word,
  night: word,
  roster: z.catch(z.array(z.object({ name: word })), []),
});

/** Whatever names and dates can still be made out, for telling which record it is. */
function cluesIn(record: unknown): string {
  const clues = cluesSchema.safeParse(record).data;
  const words = clues ? [clues.name, clues.date, clues.night, ...clues.roster.map((place) => place.name)] : [];
  return words.filter(Boolean).join(", ").slice(0, 300);
}

/** Checks every record in the background, and shows itself only if some cannot be opened. */
export function UnreadableSection({ waiting }: { waiting: boolean }): ReactNode {
  const text = useText(settingsText);
  const [found, setFound] = useState<Unreadable[]>();
  useEffect(() => {
    if (waiting || found) return;
    const leaving = new AbortController();
    // A database that will not open is reported by the section for deleted games.
    void checkRecords(leaving).then((checked) => checked.ok && setFound(checked.value));
    return () => leaving.abort();
  }, [waiting, found]);

  if (!found?.length) return null;
  return (
    <Section title={text.unreadableTitle}>
      <p className="-mt-1 help">{text.unreadableHelp}</p>
      <ul className="divide-y divide-line card">
        {found.slice(0, SHOWN).map(({ list, record, why }, index) => (
          <li key={index} className="flex gap-[12px] px-[14px] py-2.5">
            <TriangleAlert className="mt-px size-[20px] shrink-0 text-gold" />
            <Described label={[text.record[list], cluesIn(record)].filter(Boolean).join(": ")} hint={text.why[why]} />
          </li>
        ))}
      </ul>
      {found.length > SHOWN && <p className="help">{text.andMore(found.length - SHOWN)}</p>}
    </Section>
  );
}
