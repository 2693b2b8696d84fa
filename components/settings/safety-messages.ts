import type { Safety } from "@/components/features/own-copy/use-copy";
import { defineMessages } from "@/lib/i18n/language";

type Words = Record<Safety, [label: string, hint: string]>;

export const safetyText = defineMessages({
  en: {
    title: "Are my games safe?",
    status: {
      safe: ["Your games are safe", "They come back if the browser clears them, and you can get them on a new phone."],
      kept: [
        "Your games have a copy",
        "They come back if the browser clears them, but not yet if you lose this device.",
      ],
      keyless: ["Your games are not safe yet", "They have a copy, but only this browser can open it."],
      sending: ["Copying your games…", "The latest changes are only on this device so far."],
      fetching: [
        "Fetching your games…",
        "Some are still only in the copy. They come by themselves when there is a network.",
      ],
      offline: ["The latest changes are only on this device", "They are copied as soon as there is a network."],
      full: [
        "The latest changes are only on this device",
        "The site has no space for them just now, so keep a backup.",
      ],
      empty: ["Nothing to keep yet", "Your games get a copy from the first one on."],
      off: ["Your games are only on this device", "No copy is kept, so keep a backup."],
      "no-copy": ["Your games are only on this device", "Keep a backup somewhere else."],
    } satisfies Words,
    mayClear: "The browser may clear them when space runs low.",
    refused: "The browser said no. Installing the app usually helps, and a backup always does.",
    protect: "Protect my games",
    keep: "Keep a copy",
    keepHint: "The site stores it for you, locked so that it cannot read it",
    turnOff: "Delete the copy?",
    turnOffWarning:
      "Your games stay on this device, but your passkeys and links stop working, and your devices no longer follow each other.",
    deleteCopy: "Delete the copy",
  },
  sv: {
    title: "Är mina partier i säkerhet?",
    status: {
      safe: [
        "Dina partier är i säkerhet",
        "De kommer tillbaka om webbläsaren rensar dem, och du kan hämta dem till en ny telefon.",
      ],
      kept: [
        "Dina partier har en kopia",
        "De kommer tillbaka om webbläsaren rensar dem, men ännu inte om du tappar bort enheten.",
      ],
      keyless: ["Dina partier är inte i säkerhet än", "De har en kopia, men bara den här webbläsaren kan öppna den."],
      sending: ["Kopierar dina partier…", "De senaste ändringarna finns än så länge bara på den här enheten."],
      fetching: ["Hämtar dina partier…", "Några finns ännu bara i kopian. De kommer av sig själva när det finns nät."],
      offline: ["De senaste ändringarna finns bara här", "De kopieras så fort det finns nät."],
      full: [
        "De senaste ändringarna finns bara här",
        "Webbplatsen har inte plats för dem just nu, så spara en säkerhetskopia.",
      ],
      empty: ["Inget att spara än", "Dina partier får en kopia redan från det första."],
      off: ["Dina partier finns bara på den här enheten", "Ingen kopia sparas, så ta en säkerhetskopia."],
      "no-copy": ["Dina partier finns bara på den här enheten", "Spara en säkerhetskopia någon annanstans."],
    } satisfies Words,
    mayClear: "Webbläsaren kan rensa dem när utrymmet tar slut.",
    refused: "Webbläsaren sa nej. Det brukar hjälpa att installera appen, och en säkerhetskopia hjälper alltid.",
    protect: "Skydda mina partier",
    keep: "Automatisk kopia",
    keepHint: "Den sparas hos webbplatsen, låst så att bara du kan läsa den",
    turnOff: "Radera kopian?",
    turnOffWarning:
      "Dina partier ligger kvar på den här enheten, men dina lösennycklar och länkar slutar fungera, och dina enheter följer inte längre varandra.",
    deleteCopy: "Radera kopian",
  },
});
