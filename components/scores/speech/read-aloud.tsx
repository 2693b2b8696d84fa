import { type ReactNode, useEffect, useRef, useState } from "react";
import { Switch } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { asEntered } from "@/lib/entry";
import { passAt } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { count, listOf } from "@/lib/i18n/format";
import { defineMessages, type Language } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { useLocal } from "@/lib/platform/local-value";
import { readAloudSetting } from "@/lib/platform/settings";
import { hush, speak, useHasVoice, wakeVoiceOnTap } from "@/lib/platform/speech";
import { countedDeals, type GameState, poolOf } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { reminderText } from "../rules/reminder-messages";
import { moonText } from "../sheet/line-text";
import { nextText } from "./announcement";

const aloudText = defineMessages({
  en: {
    readAloud: "Read out the score",
    readAloudHint: "The totals and the next pass, after each deal",
    noVoice:
      "This device has no English voice of its own, so the score cannot be read out. You may be able to add one under speech in its settings.",
    pass: (cards: number, way: string) => `Pass ${count(cards, "card", "cards")} ${way}`,
  },
  sv: {
    readAloud: "Läs upp ställningen",
    readAloudHint: "Summorna och hur korten skickas, efter varje giv",
    noVoice:
      "Enheten har ingen egen svensk röst, så ställningen kan inte läsas upp. Det kan gå att lägga till en under tal i enhetens inställningar.",
    pass: (cards, way) => `Skicka ${cards} kort ${way}`,
  },
});

interface ScoreProps {
  state: GameState;
  seats: readonly Seat[];
}

/** "Anna 4, Bo 17, Cecilia 0, David 5. Bo deals. Pass 3 cards right." */
function spokenScore(language: Language, { state, seats }: ScoreProps): string {
  const { position } = state;
  const reminder = reminderText[language];
  // Some voices skip a minus sign, and Swedish ones read a number before a full stop as an ordinal.
  const totals = asEntered(position).seating.map(
    (place) =>
      `${listOf(
        language,
        poolOf(position, place).map((own) => at(seats, own).name),
      )} ${String(at(position.totals, place)).replace("-", "minus ")}`,
  );
  const pass = passAt(position);
  const passing =
    pass === "hold" || pass === "scatter"
      ? reminder.pass(0, pass)
      : aloudText[language].pass(position.rules.passCount, cardText[language].pass[pass]);
  const next =
    state.status === "playing"
      ? `${reminder.deals(at(seats, position.dealer).name)}. ${passing}.`
      : nextText(language, state, seats);
  return `${totals.join(", ")}; ${next}`;
}

/** Long enough for every window to have heard of the same deal. */
const TURN_TO_SPEAK = 1500;

/** The game and its big totals may both be open in one browser, and only one of them should speak. */
function inOneWindow(key: string, run: () => void): void {
  if (!navigator.locks) return run();
  void navigator.locks.request(`read-aloud:${key}`, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    run();
    await new Promise((resolve) => setTimeout(resolve, TURN_TO_SPEAK));
  });
}

/** Reads out the score after each deal that is saved while the screen is open. */
export function ReadAloud({ state, seats }: ScoreProps): ReactNode {
  const language = useLanguage();
  const heard = useRef(countedDeals(state).map((line) => line.id));
  useEffect(() => wakeVoiceOnTap(language), [language]);

  useEffect(() => {
    const deals = countedDeals(state);
    const [last, before] = [deals.at(-1), heard.current];
    heard.current = deals.map((line) => line.id);
    if (!last || before.includes(last.id) || document.hidden) return;
    const moon = moonText(language, last, seats);
    inOneWindow(state.head ?? "", () => {
      if (speak([moon, spokenScore(language, { state, seats })].filter(Boolean).join(" "), language)) return;
      readAloudSetting.set(false);
      showToast({ text: aloudText[language].noVoice });
    });
  }, [state, seats, language]);

  return null;
}

/** Switching it on reads out the score at once, so that the volume can be set. */
export function ReadAloudSwitch(score: ScoreProps): ReactNode {
  const language = useLanguage();
  const text = aloudText[language];
  const on = useLocal(readAloudSetting);
  const hasVoice = useHasVoice(language);
  const [tried, setTried] = useState(false);

  function change(wanted: boolean): void {
    setTried(wanted);
    hush();
    readAloudSetting.set(wanted && speak(spokenScore(language, score), language));
  }

  return (
    <>
      <Switch label={text.readAloud} hint={text.readAloudHint} checked={on} onChange={change} />
      <div role="status" className="empty:sr-only">
        {(tried || on) && !hasVoice && <Notice tone="warning">{text.noVoice}</Notice>}
      </div>
    </>
  );
}
