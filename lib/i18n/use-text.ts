import { createContext, use } from "react";
import { languageSetting } from "../platform/settings";
import { type Language, languageFor, type Messages } from "./language";

/** The language that a setting stands for in this browser. */
export function languageOf(chosen: Language | "auto"): Language {
  return chosen === "auto" ? languageFor(navigator.languages) : chosen;
}

/** Set by the app's shell, so that no tap has to read the setting once for every word. */
export const LanguageContext = createContext<Language | null>(null);

export function useLanguage(): Language {
  // Only the screen for a crash of the shell itself stands outside it.
  return use(LanguageContext) ?? languageOf(languageSetting.get());
}

export function useText<T>(messages: Messages<T>): T {
  return messages[useLanguage()];
}
