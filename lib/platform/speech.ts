import { useSyncExternalStore } from "react";

type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "default" | "localService">;

/** Apple lists its joke voices first, and calls every voice the default. These are its plain ones. */
const PLAIN_VOICES = /^(Alva|Klara|Oskar|Daniel|Samantha|Karen|Moira)\b/;

/** The best voice in a language, among those that send nothing off the device. */
export function pickVoice<T extends Voice>(voices: readonly T[], language: string): T | undefined {
  // Android writes sv_SE.
  const own = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language);
  const chosen = own.filter((voice) => voice.default);
  return chosen.length === 1 ? chosen[0] : (own.find((voice) => PLAIN_VOICES.test(voice.name)) ?? own[0]);
}

function synthesis(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  return pickVoice(synthesis()?.getVoices() ?? [], language);
}

function onVoicesChanged(listener: () => void): () => void {
  synthesis()?.addEventListener("voiceschanged", listener);
  return () => synthesis()?.removeEventListener("voiceschanged", listener);
}

/** Browsers list their voices a moment after they are first asked. */
export function useHasVoice(language: string): boolean {
  return useSyncExternalStore(onVoicesChanged, () => voiceFor(language) !== undefined);
}

/** WebKit drops a sentence that comes straight after `cancel` (its bug 191745), so the next one waits this long. */
const AFTER_CANCEL_MS = 250;
/** Set during that wait. */
let pause: { next?: SpeechSynthesisUtterance } | undefined;

export function hush(): void {
  if (pause) pause.next = undefined;
  if (!synthesis()?.speaking && !synthesis()?.pending) return;
  speechSynthesis.cancel();
  const begun: typeof pause = (pause = {});
  setTimeout(() => {
    if (pause === begun) pause = undefined;
    if (begun.next) speechSynthesis.speak(begun.next);
  }, AFTER_CANCEL_MS);
}

/** Says it in place of whatever is being said. False if the device has no voice of its own for the language. */
export function speak(text: string, language: string): boolean {
  const voice = voiceFor(language);
  if (!voice) return false;
  hush();
  const sentence = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang.replace("_", "-") });
  if (pause) pause.next = sentence;
  else speechSynthesis.speak(sentence);
  return true;
}

/** iOS stays silent until something has been said during a tap, and a deal is only read out once it is on disk. */
export function wakeVoiceOnTap(language: string): () => void {
  const stop = (): void => removeEventListener("click", wake, true);
  function wake(): void {
    if (pause || synthesis()?.speaking || speak("", language)) stop();
  }
  // Asking makes the browser fetch its list.
  voiceFor(language);
  addEventListener("click", wake, true);
  return stop;
}
