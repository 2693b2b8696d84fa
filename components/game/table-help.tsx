import { ArrowRight, BookOpen, ChevronDown, GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { DeckLine } from "@/components/scores/rules/reminder";
import { reminderText } from "@/components/scores/rules/reminder-messages";
import { leadInWords } from "@/components/scores/rules/rules-in-words";
import { rulesText } from "@/components/scores/rules/rules-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MENU_ITEM, MenuItem } from "@/components/ui/menu";
import { handSize, leadCard, neighbour, passAt, passReceiver, penaltySum } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { useGame } from "./game-context";
import { useReminder } from "./use-reminder";

const helpText = defineMessages({
  en: {
    to: "to",
    leads: (name: string) => `${name} leads any card.`,
    suit: "Must I follow suit?",
    suitAnswer: "Yes, if you can. If you have none of that suit, play any card.",
    trick: "Who takes the trick?",
    trickAnswer:
      "The highest card of the suit that was led. Aces are high, and there are no trumps. The taker leads next.",
    hearts: "When may hearts be led?",
    misdeal: "The cards were dealt wrongly",
    misdealAnswer: (dealer: string, cards: number) =>
      `Everyone should have ${cards} cards. If not, ${dealer} shuffles and deals again. The pass is the same, and nobody scores.`,
    revoke: "Someone did not follow suit",
    revokeAnswer: (points: number) =>
      `If the trick is still on the table, change the card. After that it is a revoke. Usually that player gets all ${points} points, the others none, and the cards are dealt again.`,
    penalty: (points: number) => `Give a penalty of ${points}`,
    ourRules: "All our rules",
    howToPlay: "How to play, from the start",
  },
  sv: {
    to: "till",
    leads: (name) => `${name} spelar ut valfritt kort.`,
    suit: "Måste jag bekänna färg?",
    suitAnswer: "Ja, om du kan. Har du slut på färgen får du lägga vilket kort du vill.",
    trick: "Vem tar sticket?",
    trickAnswer:
      "Högsta kortet i den färg som spelades ut. Esset är högst, och det finns ingen trumf. Den som tar sticket spelar ut till nästa.",
    hearts: "När får hjärter spelas ut?",
    misdeal: "Korten delades fel",
    misdealAnswer: (dealer, cards) =>
      `Alla ska ha ${cards} kort. Annars blandar ${dealer} och ger om. Korten skickas åt samma håll, och ingen får poäng.`,
    revoke: "Någon bekände inte färg",
    revokeAnswer: (points) =>
      `Ligger sticket kvar på bordet byter man bara kort. Annars brukar den spelaren få alla ${points} poäng och de andra inga, och så ger ni om.`,
    penalty: (points) => `Ge ${points} i straff`,
    ourRules: "Alla våra regler",
    howToPlay: "Så spelar man, från början",
  },
});

function Question({ asks, children }: { asks: string; children: ReactNode }): ReactNode {
  return (
    <details className="group">
      <summary className={`${MENU_ITEM} justify-between font-semibold [&::-webkit-details-marker]:hidden`}>
        {asks}
        <ChevronDown className="size-[18px] shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid justify-items-start gap-2 px-[14px] pb-3 text-[0.9375rem]">{children}</div>
    </details>
  );
}

/** The banner in whole names and sentences, and the answers to what a table asks in play, under its own rules. */
export function TableHelp(): ReactNode {
  const text = useText(helpText);
  const common = useText(commonText);
  const reminder = useText(reminderText);
  const words = useText(rulesText);
  const { game, state, seats, share, show, close } = useGame();
  const { position } = state;
  const { rules, seating, dealer, deals } = position;
  const { last } = useReminder(position);
  const nameOf = (place: number): string => isolated(at(seats, place).name);
  const pass = passAt(position);
  const passes = seating.flatMap((giver) => {
    const receiver = passReceiver(seating, giver, pass);
    return receiver === null ? [] : [{ giver, receiver }];
  });

  return (
    <Dialog title={common.dealNumber(deals + 1)} onClose={close}>
      <div className="grid gap-2 rounded-2xl felt px-[16px] py-[12px] text-[0.9375rem] leading-snug">
        <p>
          <b>{reminder.deals(nameOf(dealer))}</b> · <DeckLine rules={rules} last={last} />
        </p>
        <div>
          <h3 className="display text-xl">{reminder.pass(rules.passCount, pass)}</h3>
          {passes.length === 0 && <p>{reminder.diagram(pass, [])}.</p>}
          {passes.map(({ giver, receiver }) => (
            <p key={giver}>
              {nameOf(giver)} <ArrowRight className="inline size-[1em] align-[-0.15em] text-moonlight" />
              <span className="sr-only">{text.to}</span> {nameOf(receiver)}
            </p>
          ))}
        </div>
        <p className="font-semibold">
          {leadCard(rules) ? leadInWords(rules, words) : text.leads(nameOf(neighbour(seating, dealer)))}
        </p>
      </div>
      <Menu>
        <Question asks={text.suit}>
          {text.suitAnswer} {words.firstTrick(rules.pointsOnFirstTrick)}
        </Question>
        <Question asks={text.trick}>
          {text.trickAnswer} {rules.decks && words.cancelling} {rules.dummy && words.dummyPlay}
        </Question>
        <Question asks={text.hearts}>
          {rules.heartsMustBreak ? words.heartsBreak(rules.queenBreaksHearts) : words.heartsFree}
        </Question>
        <Question asks={text.misdeal}>{text.misdealAnswer(nameOf(dealer), handSize(rules))}</Question>
        <Question asks={text.revoke}>
          {text.revokeAnswer(penaltySum(rules))}
          {!share?.watching && (
            <Button onClick={() => show({ name: "adjust", revoke: true })}>{text.penalty(penaltySum(rules))}</Button>
          )}
        </Question>
      </Menu>
      <Menu>
        <MenuItem icon={BookOpen} label={text.ourRules} onClick={() => show({ name: "summary", fromHelp: true })} />
        <MenuItem icon={GraduationCap} label={text.howToPlay} href={`/rules/?game=${game.id}`} />
      </Menu>
    </Dialog>
  );
}
