import { defineMessages } from "./language";

export const resultText = defineMessages({
  en: { toNewTable: "To the new table" },
  sv: { toNewTable: "Till det nya bordet" },
});
