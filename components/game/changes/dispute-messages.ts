import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const disputeText = defineMessages({
  en: {
    differs: (line: string) => `${line} has different versions`,
    several: (lines: number) => `${lines} lines have different versions`,
    aChange: "A change",
    choose: "Choose",
    help: (line: string) =>
      `${line} was saved in different ways. You can play on and answer later, and the deals after it stay either way.`,
    thisPhone: "This phone",
    anotherPhone: "Another phone",
    earlierApp: "Before the app was updated",
    countsForNow: "Counts for now",
    gone: "Removed from the sheet.",
    separate: (deals: number): string => (deals === 2 ? "They are two separate deals" : "They are separate deals"),
    misfit: (lines: number) =>
      `${count(lines, "line does", "lines do")} not fit a change from another phone, and ${lines === 1 ? "is" : "are"} not counted`,
    show: "Show",
    needsUpdate: "Some changes come from a newer version of the app. They are kept, and count once you update.",
    waiting: (changes: number) =>
      `${count(changes, "change waits", "changes wait")} for an earlier one that has not arrived.`,
  },
  sv: {
    differs: (line) => `${line} finns i olika versioner`,
    several: (lines) => `${lines} rader finns i olika versioner`,
    aChange: "En ändring",
    choose: "Välj",
    help: (line) =>
      `${line} har sparats på olika sätt. Ni kan spela vidare och svara senare, och givarna efter står kvar hur ni än svarar.`,
    thisPhone: "Den här telefonen",
    anotherPhone: "En annan telefon",
    earlierApp: "Innan appen uppdaterades",
    countsForNow: "Räknas tills vidare",
    gone: "Struken ur protokollet.",
    separate: (deals) => (deals === 2 ? "Det är två olika givar" : "Det är olika givar"),
    misfit: (lines) => `${count(lines, "rad", "rader")} krockar med en ändring från en annan telefon och räknas inte`,
    show: "Visa",
    needsUpdate:
      "Några ändringar kommer från en nyare version av appen. De är sparade och räknas när du har uppdaterat.",
    waiting: (changes) => `${count(changes, "ändring", "ändringar")} väntar på en tidigare som inte har kommit fram.`,
  },
});
