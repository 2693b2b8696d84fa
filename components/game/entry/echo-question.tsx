import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { phoneNameOf, type RowLine } from "@/lib/protocol";
import { useGame } from "../game-context";
import { entryText } from "./messages";

const echoText = defineMessages({
  en: {
    echoTitle: "Is this deal saved already?",
    echo: (deal: number, where: string) => `The very same deal was saved ${where} a moment ago, as deal ${deal}.`,
    sameDeal: "Yes, it is the same deal",
    newDeal: "No, save it as a new deal",
  },
  sv: {
    echoTitle: "Är given redan sparad?",
    echo: (deal, where) => `Precis samma giv sparades nyss ${where}, som giv ${deal}.`,
    sameDeal: "Ja, det är samma giv",
    newDeal: "Nej, spara som en ny giv",
  },
});

interface EchoQuestionProps {
  /** The deal that another phone has just saved. */
  echo: RowLine;
  onSame: () => void;
  onNew: () => void;
  /** Also called before either answer. */
  onClose: () => void;
}

export function EchoQuestion({ echo, onSame, onNew, onClose }: EchoQuestionProps): ReactNode {
  const text = useText(echoText);
  const where = useText(entryText).onPhone(phoneNameOf(useGame().game, echo.writtenBy[0]?.by ?? null));
  const answer = (then: () => void) => (): void => {
    onClose();
    then();
  };
  return (
    <Dialog
      title={text.echoTitle}
      onClose={onClose}
      footer={
        <>
          <Button look="primary" size="large" onClick={answer(onSame)}>
            {text.sameDeal}
          </Button>
          <Button onClick={answer(onNew)}>{text.newDeal}</Button>
        </>
      }
    >
      <p className="px-1">{text.echo(echo.after.deals, where)}</p>
    </Dialog>
  );
}
