import { Shuffle, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { optional } from "@/components/ui/on-demand";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { tonight } from "@/lib/platform/clock";
import type { GameSummary } from "@/lib/protocol";
import { eveningKey } from "@/lib/records";

const OwnTableTonight = optional(async () => (await import("./own-table")).OwnTableTonight);

const entryText = defineMessages({
  en: { draw: "Many tonight? Draw the tables", tables: "Tonight's tables and standings" },
  sv: { draw: "Många i kväll? Lotta borden", tables: "Kvällens bord och ställning" },
});

/** Home's way to a club night. `games` are the latest ones. */
export function TonightEntry({ games }: { games: readonly GameSummary[] }): ReactNode {
  const text = useText(entryText);
  const drawn = games.find((game) => game.drawn && game.night === tonight() && game.shelf !== "visit");
  const evening = drawn && eveningKey(drawn);
  return evening ? (
    <>
      <OwnTableTonight evening={evening} />
      <LinkButton href={`/tonight/?evening=${evening}`} icon={Trophy}>
        {text.tables}
      </LinkButton>
    </>
  ) : (
    <LinkButton href="/tonight/" look="quiet" icon={Shuffle} className="-my-3 text-sm!">
      {text.draw}
    </LinkButton>
  );
}
