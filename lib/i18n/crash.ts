import { defineMessages } from "./language";

export const crashText = defineMessages({
  en: { title: "Something went wrong", help: "Your saved games are still here. Take a backup, then reload." },
  sv: { title: "Något gick fel", help: "Dina sparade partier finns kvar. Ta en säkerhetskopia och ladda sedan om." },
});
