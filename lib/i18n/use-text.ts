import { useLocal } from "../storage/local-value";
import { languageSetting } from "../storage/settings";
import { type Language, languageFor, type Messages } from "./language";

/** Only for use under the app's shell, which renders no words until it is in a browser. */
export function useLanguage(): Language {
  const chosen = useLocal(languageSetting);
  return chosen === "auto" ? languageFor(navigator.languages) : chosen;
}

export function useText<T>(messages: Messages<T>): T {
  return messages[useLanguage()];
}
