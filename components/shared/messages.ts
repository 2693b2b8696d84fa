import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { News } from "@/lib/transfer/link/receiving";

export const sharedGameText = defineMessages({
  en: {
    title: "Shared game",
    news(news: News): string {
      switch (news.kind) {
        case "new-game":
          return "You are only looking. Nothing is kept on this device until you say so.";
        case "deleted-here":
          return "You have deleted this game. Saving brings it back.";
        case "erased-here":
          return "You have erased this game. Saving brings it back.";
        case "repeat":
          return {
            same: "You have this game already. If you save it, it still counts once.",
            fuller:
              "You have this game already, but the link's copy is fuller or corrected. Save it, and it counts instead.",
            near: "You have a game that is nearly the same. If you save this one, History asks which is right.",
            "in-group": "You have this game already, in one of your groups. Saving adds a copy outside the group.",
          }[news.how];
        case "fork":
          return "This copy and yours disagree. Saving keeps both, and asks which is right.";
        case "more-deals":
          return `You have this game already. The link adds ${count(news.deals, "deal", "deals")}.`;
        case "changes":
          return "You have this game already. The link adds later changes.";
        case "nothing":
          return news.ahead
            ? "You have this game, and your copy is newer than the link."
            : "This game is saved on this device.";
      }
    },
    willChange: "What saving will change",
    finishedCopy: "This is a copy: later corrections do not show in it.",
    copy: "This is a copy, and does not follow the game. For that, ask for “Show on other phones”.",
    forked: "Two versions of this game disagree. The sheet stops where they part, until someone chooses.",
    save: "Save to my history",
    saved: "Saved to your history",
    continueHere: "Continue here",
    openGame: "Open the game",
    watched: "This phone watches the game in a group, so a link changes nothing here.",
    installed:
      "Have the app on your home screen? It keeps its games apart from the browser's. Copy the link, and paste it under “Open a link” there.",
  },
  sv: {
    title: "Delat parti",
    news(news) {
      switch (news.kind) {
        case "new-game":
          return "Du tittar bara. Inget sparas på den här enheten förrän du säger till.";
        case "deleted-here":
          return "Du har tagit bort det här partiet. Sparar du det kommer det tillbaka.";
        case "erased-here":
          return "Du har raderat det här partiet. Sparar du det kommer det tillbaka.";
        case "repeat":
          return {
            same: "Du har redan det här partiet. Sparar du det räknas det ändå bara en gång.",
            fuller:
              "Du har redan partiet, men länkens version är längre eller rättad. Sparar du den räknas den i stället.",
            near: "Du har ett parti som är nästan likadant. Sparar du det här frågar historiken vilket som stämmer.",
            "in-group":
              "Du har redan partiet i ett av dina sällskap. Sparar du det får du en kopia utanför sällskapet.",
          }[news.how];
        case "fork":
          return "Den här kopian och din stämmer inte överens. Sparar du behålls båda, och du får välja vilken som stämmer.";
        case "more-deals":
          return `Du har redan partiet. Länken lägger till ${count(news.deals, "giv", "givar")}.`;
        case "changes":
          return "Du har redan partiet. Länken lägger till senare ändringar.";
        case "nothing":
          return news.ahead
            ? "Du har partiet, och din kopia är nyare än länken."
            : "Partiet är sparat på den här enheten.";
      }
    },
    willChange: "Det här ändras om du sparar",
    finishedCopy: "Det här är en kopia: senare rättelser syns inte i den.",
    copy: "Det här är en kopia som inte följer partiet. Be om ”Visa på andra telefoner” för att följa det.",
    forked: "Två versioner av partiet stämmer inte överens. Protokollet slutar där de skiljer sig, tills någon väljer.",
    save: "Spara i min historik",
    saved: "Sparat i din historik",
    continueHere: "Fortsätt här",
    openGame: "Öppna partiet",
    watched: "Den här telefonen tittar på partiet i ett sällskap, så en länk ändrar inget här.",
    installed:
      "Har du appen på hemskärmen? Den har sina partier skilda från webbläsarens. Kopiera länken och klistra in den under ”Öppna en länk” där.",
  },
});
