import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { Refusal } from "@/lib/sync/transport/messages";

export const liveText = defineMessages({
  en: {
    title: "Show on other phones",
    table: "Live table",
    mark: {
      live: "Live",
      "catching-up": "Catching up",
      offline: "Offline",
      refused: "Not sent",
      closed: "Sharing has stopped",
      expired: "Sharing has expired",
    },
    watching: "Watching",
    alone: "no other phone yet",
    savedHere: "deals are kept here",
    inGroup: "in the group",
    seeGroup: "see the group's page",
    seeMenu: "see the game menu",
    company: (names: string[], others: number) =>
      listOf(
        "en",
        others === 0
          ? names
          : [...names, names.length > 0 ? `${others} more` : count(others, "other phone", "other phones")],
      ),
    anotherPhone: "Another phone",
    screen: "Big totals",
    news: {
      saved: (who: string, what: string) => `${who} saved: ${what}`,
      corrected: (who: string, what: string) => `${who} corrected: ${what}`,
      removed: (who: string, what: string) => `${who} removed: ${what}`,
      inserted: (who: string, what: string) => `${who} added: ${what}`,
      undid: (who: string, what: string) => `${who} undid: ${what}`,
      redid: (who: string, what: string) => `${who} redid: ${what}`,
      changed: (who: string, what: string) => `${who}: ${what}`,
    },
    correction: (line: string) => `the correction of ${line}`,
    removal: (line: string) => `the removal of ${line}`,
    steps: { end: "Game stopped", reopen: "Game reopened", answer: "Dispute settled", other: "Change at the table" },

    qrCode: "QR code of the invitation",
    scanToScore: "Scan it with a phone's camera, to follow the game and keep score.",
    scanToJoin: {
      score: "Scan it with a phone's camera, to get the group's history and keep score.",
      watch: "Scan it with a phone's camera, to follow the group's games.",
    },
    scanToWatch: "Scan it with a phone's camera, to follow the game.",
    loopback:
      "Other phones cannot reach this address. Ask whoever set up the app to open it to your Wi-Fi, and use the address that it shows.",
    watchOnly: "Watch only",
    watchOnlyHint: "Turn on for a link that shows the score but cannot change it",
    inviteLink: "Invite link",
    whichOne: "Which one is you?",
    whichOneHint: "Your own pass and total then come first, and the others see your name on what you enter.",
    noneOfThem: "None of them",
    joined: (company: string) => `Connected: ${company}`,
    connected: "Connected",
    thisPhone: "This phone",
    scores: "keeps score",
    watches: "watches",
    offline: "There is no connection. Play on: the phones catch up by themselves when it is back.",
    skipped: (messages: number) => `${count(messages, "change", "changes")} from the table could not be read.`,
    needsUpdate: "Another phone has a newer version of the app. Update this one to see everything.",
    noRelay: "This site cannot show a game live, but the others can have a copy.",
    unreachable: "There is no connection just now. Try again, or give the others a copy.",
    closed: "Someone has stopped the sharing. The game is still here, as it stood then.",
    expired: "The sharing ended after 30 days without play. The game is still here.",
    unsent: "This phone has deals that the others never got.",
    sendAsLink: "Send as a link",
    unsentHelp:
      "The sharing ended before they were sent. Whoever opens this link gets them, in the game that they have.",
    earlier: {
      reopened: "The game before this is no longer over.",
      disputed: "The game before this has a disputed deal.",
    },
    disputedTotals: "A deal is disputed, so the totals may change.",
    toGame: "To the game",
    shareAgain: "Share with a new invitation",
    stop: "Stop sharing",
    stopHelp: "The invitation stops working. Every phone keeps the game, with all the deals that were sent.",
    leave: "Leave the table",
    leaveHelp: "This phone stops following the game. It stays in your history as it stands.",
    notKept: "The game is not in your history, so it goes from this phone.",
    keep: "Keep in my history",
    keepHint: "This game, and the others at this table",
    kept: "Saved to your history",
    refusal(reason: Refusal): string {
      switch (reason) {
        case "stopped":
        case "deleted":
          return "This invitation has been withdrawn: the sharing was stopped. Ask for a new one.";
        case "renewed":
          return "This invitation has been withdrawn, and replaced by a new one. Ask for that.";
        case "wrong-token":
          return "This invitation does not work. Ask for a new one.";
        case "app-too-old":
          return "The site needs a newer version of the app. Update the app.";
        case "relay-too-old":
          return "The site needs updating before it can connect phones. Tell whoever runs it.";
        case "watch-only":
          return "This phone may only watch.";
        case "not-owner":
          return "Only the one who started the sharing can do that.";
        case "copies-off":
          return "This site does not keep copies of your games. They are kept on this phone.";
        case "too-large":
          return "A change is larger than the site accepts. It is kept on this phone.";
        case "room-full":
          return "This table has used up its space on the site. New deals are kept on this phone.";
        case "relay-full":
          return "The site is out of space. New deals are kept on this phone, and sent when there is space.";
        case "too-many-rooms":
          return "Too many tables have been shared from this network in the last hour. The app tries again by itself.";
        case "crowded":
          return "The table has as many phones as the site allows. The app tries again by itself.";
        case "too-fast":
          return "This phone sent faster than the site allows. The app tries again by itself.";
        case "too-slow":
          return "The network was too slow. The app tries again by itself.";
        case "junk":
          return "Something went wrong with the connection. The app tries again by itself.";
      }
    },
  },
  sv: {
    title: "Visa på andra telefoner",
    table: "Delat bord",
    mark: {
      live: "Live",
      "catching-up": "Kommer ikapp",
      offline: "Ingen kontakt",
      refused: "Inte skickat",
      closed: "Delningen är avslutad",
      expired: "Delningen har gått ut",
    },
    watching: "Tittar på",
    alone: "väntar på fler telefoner",
    savedHere: "givarna sparas här",
    inGroup: "i sällskapet",
    seeGroup: "se sällskapets sida",
    seeMenu: "se partimenyn",
    company: (names, others) =>
      listOf(
        "sv",
        others === 0
          ? names
          : [...names, names.length > 0 ? `${others} till` : count(others, "annan telefon", "andra telefoner")],
      ),
    anotherPhone: "En annan telefon",
    screen: "Stora siffror",
    news: {
      saved: (who, what) => `${who} sparade: ${what}`,
      corrected: (who, what) => `${who} rättade: ${what}`,
      removed: (who, what) => `${who} tog bort: ${what}`,
      inserted: (who, what) => `${who} lade till: ${what}`,
      undid: (who, what) => `${who} ångrade: ${what}`,
      redid: (who, what) => `${who} gjorde om: ${what}`,
      changed: (who, what) => `${who}: ${what}`,
    },
    correction: (line) => `rättelsen av ${line}`,
    removal: (line) => `borttagningen av ${line}`,
    steps: {
      end: "Partiet avslutat",
      reopen: "Partiet öppnat igen",
      answer: "Oenigheten avgjord",
      other: "Ändring vid bordet",
    },

    qrCode: "QR-kod för inbjudan",
    scanToScore: "Skanna med en telefons kamera för att följa partiet och föra protokoll.",
    scanToJoin: {
      score: "Skanna med en telefons kamera för att få sällskapets historik och föra protokoll.",
      watch: "Skanna med en telefons kamera för att följa sällskapets partier.",
    },
    scanToWatch: "Skanna med en telefons kamera för att följa partiet.",
    loopback:
      "Andra telefoner når inte den här adressen. Be den som satte upp appen att öppna den för ert wifi, och använd adressen som då visas.",
    watchOnly: "Bara titta",
    watchOnlyHint: "Den som får länken ser ställningen men kan inte ändra den",
    inviteLink: "Inbjudningslänk",
    whichOne: "Vem är du?",
    whichOneHint:
      "Väljer du ditt namn ser du dina poäng och vem du skickar till, och de andra ser ditt namn på det du skriver in.",
    noneOfThem: "Ingen av dem",
    joined: (company) => `Anslutna: ${company}`,
    connected: "Anslutna",
    thisPhone: "Den här telefonen",
    scores: "för protokoll",
    watches: "tittar på",
    offline: "Det finns ingen kontakt. Spela vidare: telefonerna kommer ikapp av sig själva när den är tillbaka.",
    skipped: (messages) => `${count(messages, "ändring", "ändringar")} från bordet gick inte att läsa.`,
    needsUpdate: "En annan telefon har en nyare version av appen. Uppdatera den här för att se allt.",
    noRelay: "Den här webbplatsen kan inte visa partier live, men de andra kan få en kopia.",
    unreachable: "Det finns ingen kontakt just nu. Försök igen, eller ge de andra en kopia.",
    closed: "Någon har avslutat delningen. Partiet finns kvar här som det stod då.",
    expired: "Delningen tog slut efter 30 dagar utan spel. Partiet finns kvar här.",
    unsent: "Telefonen har givar som de andra aldrig fick.",
    sendAsLink: "Skicka som länk",
    unsentHelp: "Delningen tog slut innan de hann skickas. Den som öppnar länken får in dem i sitt parti.",
    earlier: { reopened: "Förra partiet är inte längre slut.", disputed: "Förra partiet har en omtvistad giv." },
    disputedTotals: "En giv är omtvistad, så ställningen kan ändras.",
    toGame: "Till partiet",
    shareAgain: "Dela med en ny inbjudan",
    stop: "Sluta dela",
    stopHelp: "Inbjudan slutar gälla. Varje telefon behåller partiet, med alla givar som har skickats.",
    leave: "Lämna bordet",
    leaveHelp: "Den här telefonen slutar följa partiet. Det ligger kvar i din historik som det står.",
    notKept: "Partiet ligger inte i din historik, så det försvinner från den här telefonen.",
    keep: "Spara i min historik",
    keepHint: "Det här partiet och de andra vid bordet",
    kept: "Sparat i din historik",
    refusal(reason) {
      switch (reason) {
        case "stopped":
        case "deleted":
          return "Inbjudan är återkallad: delningen har avslutats. Be om en ny.";
        case "renewed":
          return "Inbjudan är återkallad och ersatt av en ny. Be om den.";
        case "wrong-token":
          return "Den här inbjudan fungerar inte. Be om en ny.";
        case "app-too-old":
          return "Webbplatsen kräver en nyare version av appen. Uppdatera appen.";
        case "relay-too-old":
          return "Webbplatsen behöver uppdateras för att kunna koppla ihop telefoner. Säg till den som driver den.";
        case "watch-only":
          return "Den här telefonen får bara titta.";
        case "not-owner":
          return "Det kan bara den som startade delningen göra.";
        case "copies-off":
          return "Den här webbplatsen sparar inga kopior av dina partier. De finns kvar på den här telefonen.";
        case "too-large":
          return "En ändring är större än webbplatsen tar emot. Den finns kvar på den här telefonen.";
        case "room-full":
          return "Bordet har använt allt sitt utrymme på webbplatsen. Nya givar sparas på den här telefonen.";
        case "relay-full":
          return "Webbplatsen har slut på utrymme. Nya givar sparas på den här telefonen och skickas när det finns plats.";
        case "too-many-rooms":
          return "För många bord har delats från det här nätverket den senaste timmen. Appen försöker igen av sig själv.";
        case "crowded":
          return "Bordet har så många telefoner som webbplatsen tillåter. Appen försöker igen av sig själv.";
        case "too-fast":
          return "Telefonen skickade fortare än webbplatsen tillåter. Appen försöker igen av sig själv.";
        case "too-slow":
          return "Nätet var för långsamt. Appen försöker igen av sig själv.";
        case "junk":
          return "Något gick fel med kontakten. Appen försöker igen av sig själv.";
      }
    },
  },
});
