import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";

export const addResultText = defineMessages({
  en: { add: "Add a result", short: "Result" },
  sv: { add: "Lägg till ett resultat", short: "Resultat" },
});

const NewResultDialog = onDemand(async () => (await import("./new-result-dialog")).NewResultDialog);

/** For the result of a game that is set up already, such as a club night's table. */
export const GameResultDialog = onDemand(async () => (await import("./fill-result-dialog")).FillResultDialog);

/** Opens the form for games from paper. */
export function AddResultButton(): ReactNode {
  const text = useText(addResultText);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} aria-label={text.add} className="gap-1! px-[10px]! text-sm!" onClick={() => setOpen(true)}>
        <span className="min-[400px]:hidden">{text.short}</span>
        <span className="max-[399px]:hidden">{text.add}</span>
      </Button>
      {open && <NewResultDialog onClose={() => setOpen(false)} />}
    </>
  );
}
