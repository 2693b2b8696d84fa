export const LANGUAGES = ["sv", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Messages<T> = Record<Language, T>;

/** A screen's words in both languages. The type checker refuses a Swedish half that lacks one. */
export function defineMessages<T>(messages: { en: T; sv: NoInfer<T> }): Messages<T> {
  return messages;
}

/** The first of the browser's languages that the app speaks, else English. */
export function languageFor(wishes: readonly string[]): Language {
  return wishes.map((wish) => wish.toLowerCase().split("-")[0]).find((code) => code === "sv" || code === "en") ?? "en";
}
