import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { LinkError } from "@/lib/transfer/link/link";
import type { News } from "@/lib/transfer/link/receiving";

export const sharedGameText = defineMessages({
  en: {
    title: "Shared game",
    openTitle: "Open a shared game",
    openIntro: "Got a game from another phone?",
    openHelp: "Paste its link, or choose the file. You see the game before anything is saved.",
    link: "Link",
    open: "Open link",
    chooseFile: "Choose a file",
    unreadableFile: "The file could not be read. Choose it again.",
    refusal(error: LinkError): string {
      switch (error.kind) {
        case "not-a-link":
          return "There is no link to a game in that. Look for one with /shared/# in it.";
        case "several-links":
          return "That holds links to several games or versions. Paste one at a time.";
        case "cut-off":
          return "The link is cut off. Copy all of it, or ask for it again.";
        case "damaged":
          return "The link has been altered or damaged on its way. Ask for a new one.";
        case "too-new":
          return "The link was made by a newer version of the app. Update the app and open it again.";
        case "too-large":
          return `That is too large: a link holds at most ${error.megabytes} MB.`;
        case "too-many-deals":
          return `The link's game is too long: a game holds at most ${error.max} deals.`;
        case "name-too-long":
          return `A name in the link is too long: it can have at most ${error.max} characters.`;
        case "note-too-long":
          return `A note in the link is too long: it can have at most ${error.max} characters.`;
      }
    },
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
    finishedSnapshot: "This is a snapshot: later corrections do not show in it.",
    snapshot: "This is a snapshot, and does not follow the game. For that, ask for “Show on other phones”.",
    forked: "Two versions of this game disagree. The sheet stops where they part, until someone chooses.",
    save: "Save to my history",
    saved: "Saved to your history",
    continueHere: "Continue here",
    openGame: "Open the game",
    watched: "This phone watches the game in a group, so a link changes nothing here.",
    installed:
      "Have the app on your home screen? It keeps its games apart from the browser's. Copy the link, and paste it under “Open a shared game” in its settings.",
  },
  sv: {
    title: "Delat parti",
    openTitle: "Öppna ett delat parti",
    openIntro: "Fått ett parti från en annan telefon?",
    openHelp: "Klistra in länken eller välj filen. Du ser partiet innan något sparas.",
    link: "Länk",
    open: "Öppna länken",
    chooseFile: "Välj en fil",
    unreadableFile: "Filen gick inte att läsa. Välj den igen.",
    refusal(error) {
      switch (error.kind) {
        case "not-a-link":
          return "Där finns ingen länk till ett parti. Leta efter en som innehåller /shared/#.";
        case "several-links":
          return "Där finns länkar till flera partier eller versioner. Klistra in en i taget.";
        case "cut-off":
          return "Länken är avklippt. Kopiera hela, eller be att få den igen.";
        case "damaged":
          return "Länken har ändrats eller skadats på vägen. Be om en ny.";
        case "too-new":
          return "Länken är gjord med en nyare version av appen. Uppdatera appen och öppna den igen.";
        case "too-large":
          return `Det är för stort: en länk rymmer högst ${error.megabytes} MB.`;
        case "too-many-deals":
          return `Partiet i länken är för långt: ett parti rymmer högst ${error.max} givar.`;
        case "name-too-long":
          return `Ett namn i länken är för långt: det får ha högst ${error.max} tecken.`;
        case "note-too-long":
          return `En anteckning i länken är för lång: den får ha högst ${error.max} tecken.`;
      }
    },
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
    finishedSnapshot: "Det här är en ögonblicksbild: senare rättelser syns inte i den.",
    snapshot:
      "Det här är en ögonblicksbild som inte följer partiet. Be om ”Visa på andra telefoner” för att följa det.",
    forked: "Två versioner av partiet stämmer inte överens. Protokollet slutar där de skiljer sig, tills någon väljer.",
    save: "Spara i min historik",
    saved: "Sparat i din historik",
    continueHere: "Fortsätt här",
    openGame: "Öppna partiet",
    watched: "Den här telefonen tittar på partiet i ett sällskap, så en länk ändrar inget här.",
    installed:
      "Har du appen på hemskärmen? Den har sina partier skilda från webbläsarens. Kopiera länken och klistra in den under ”Öppna ett delat parti” i appens inställningar.",
  },
});
