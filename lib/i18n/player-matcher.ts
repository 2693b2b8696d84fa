import { defineMessages } from "./language";

export const matcherText = defineMessages({
  en: {
    whoIs: (name: string) => `Who is ${name}?`,
    newPlayer: "New player",
    guest: "Guest (no statistics)",
    known: "Your players",
    taken: (name: string) => `${name} (already at the table)`,
  },
  sv: {
    whoIs: (name) => `Vem är ${name}?`,
    newPlayer: "Ny spelare",
    guest: "Gäst (ingen statistik)",
    known: "Dina spelare",
    taken: (name) => `${name} (sitter redan vid bordet)`,
  },
});
