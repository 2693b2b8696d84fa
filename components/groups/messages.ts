import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { Refusal } from "@/lib/sync/transport/messages";

export const pageText = defineMessages({
  en: {
    intro: "One history, on everyone's phone",
    introHelp:
      "A group shares a family's or a club's games with those you invite. To join someone else's, open the link that they send you.",
    newGroup: "New group",
    newHelp: "Only those you invite can see the group's games.",
    groupName: "Group name",
    nameExample: "The family",
    needsName: "Give the group a name.",
    nameTaken: "This phone already has a group of that name.",
    create: "Create group",

    gamesToBring: "Games to bring",
    chosen: (games: number) =>
      games === 0 ? "None chosen. You can bring them later too." : `${count(games, "game", "games")} chosen.`,
    showGames: "Show games",
    withAnyone: "With any players",
    withPlayer: (name: string) => `With ${name}`,
    allGames: (games: number) => `All ${count(games, "game", "games")}`,
    bring: "Bring games",
    bringHint: "From those on this phone that are in no group",
    bringThese: (games: number) => (games === 0 ? "Done" : `Bring ${count(games, "game", "games")}`),
    bringing: "Bringing the games…",
    brought: (games: number, group: string) => `${count(games, "game is", "games are")} now in ${group}.`,
    nothingToBring: "This phone has no games outside a group. A game in another group is moved from its own menu.",

    group: "Group",
    players: (players: number) => count(players, "player", "players"),
    allEvenings: "All evenings",
    latestEvening: "Latest evening",
    rename: "Rename the group",
    export: "Export this group",
    exportHint: "Its history in one file, without the invitation",
    exporting: "Writing the file…",
    exported: (name: string) => `Downloaded as ${name}. It opens with “Open a link”.`,

    invite: "Invite",
    share: "Share and invite",
    useNewInvitation: "Open a new invitation",
    noRelay:
      "This site cannot connect phones, so the group stays on this one. It keeps its history apart, and can be exported.",
    unreachable: "There is no connection just now. The group works on this phone, and can be shared later.",
    offline: "There is no connection. Play on: the group catches up by itself when it is back.",
    fetching: "Fetching the history… You can use the app meanwhile.",
    sending: "Sending the games… You can use the app meanwhile.",
    early: "Some changes cannot be shown yet. They may need a newer version of the app.",
    skipped: (messages: number) => `${count(messages, "change", "changes")} from the group could not be read.`,
    // Where a table's words would not do.
    refusals: {
      "room-full":
        "The group has used up its space on this site. New games are kept on this phone. Renewing the invitation starts afresh, in less space.",
      "too-many-rooms": "Too much has been shared from this network in the last hour. The app tries again by itself.",
      crowded: "The group has as many phones connected as this site allows. The app tries again by itself.",
    } satisfies Partial<Record<Refusal, string>>,

    owner: {
      title: "Add an owner",
      hint: "This phone is an owner, and can shut others out",
      help: "Whoever opens this link can also renew the invitation, which shuts you out, and stop sharing the group. Give it only to someone you trust.",
    },
    afresh: {
      title: "Carry on without the owner",
      hint: "This phone is a member. Only an owner can shut others out",
      help: "If no owner's phone is left, this phone can make a new invitation and become its owner. It then hears only from those who open the new one. Nobody loses a game, and the old invitation goes on working for the others.",
      action: "Make a new invitation",
      done: "The invitation is new. Give it to the other members.",
    },
    renewHint: "Shuts out everyone who has the old link",
    closing: {
      renew: {
        title: "Renew the invitation",
        help: "The old links stop working, for watchers too. Every phone keeps what it has, and hears nothing more until you give it the new invitation.",
        action: "Renew",
        done: "The invitation is new. Give it to those who should stay.",
      },
      erase: {
        title: "Stop sharing the group",
        help: "The invitations stop working, and the site deletes its copy of the group. Every phone keeps the history as it stands.",
        action: "Stop sharing",
        done: "The group is now on this phone only.",
      },
    },
    needsContact: "This needs a connection, so that this phone first gets everything from the others.",

    leave: "Leave the group",
    remove: "Remove the group",
    doLeave: "Leave",
    doRemove: "Remove",
    andErase: (shared: boolean): string => (shared ? "Leave and erase" : "Remove and erase"),
    leaveHelp: "The other members are not told. To come back you need an invitation.",
    keepQuestion: "What should stay on this phone?",
    keep: {
      group: {
        label: "Keep a copy",
        hint: "The history as it stands, as a group of your own",
      },
      games: { label: "Keep the games", hint: "They then belong to no group. Its seasons are erased" },
      nothing: { label: "Nothing", hint: "The group's games, players and notes are erased here" },
    },
    unsent: "Some of what was done on this phone has not been sent, and will not reach the others.",
    lastCopy: (games: number) =>
      `This phone may have the only copy of ${count(games, "game", "games")}. Erasing cannot be undone.`,
  },
  sv: {
    intro: "En historik, i allas telefoner",
    introHelp:
      "Ett sällskap delar familjens eller klubbens partier med dem du bjuder in. Vill du gå med i någon annans öppnar du länken du får av dem.",
    newGroup: "Nytt sällskap",
    newHelp: "Bara de du bjuder in kan se sällskapets partier.",
    groupName: "Sällskapets namn",
    nameExample: "Familjen",
    needsName: "Ge sällskapet ett namn.",
    nameTaken: "Telefonen har redan ett sällskap som heter så.",
    create: "Skapa sällskap",

    gamesToBring: "Partier att ta med",
    chosen: (games) =>
      games === 0 ? "Inga valda. Du kan också ta med dem senare." : `${count(games, "parti valt", "partier valda")}.`,
    showGames: "Visa partier",
    withAnyone: "Med vem som helst",
    withPlayer: (name) => `Med ${name}`,
    allGames: (games) => `Alla ${count(games, "parti", "partier")}`,
    bring: "Ta med partier",
    bringHint: "Av dem i telefonen som inte hör till något sällskap",
    bringThese: (games) => (games === 0 ? "Klar" : `Ta med ${count(games, "parti", "partier")}`),
    bringing: "Tar med partierna…",
    brought: (games, group) => `${count(games, "parti", "partier")} ligger nu i ${group}.`,
    nothingToBring:
      "Telefonen har inga partier utanför ett sällskap. Ett parti i ett annat sällskap flyttas från sin egen meny.",

    group: "Sällskap",
    players: (players) => count(players, "spelare", "spelare"),
    allEvenings: "Alla kvällar",
    latestEvening: "Senaste kvällen",
    rename: "Byt namn på sällskapet",
    export: "Exportera sällskapet",
    exportHint: "Historiken i en fil, utan inbjudan",
    exporting: "Skriver filen…",
    exported: (name) => `Nedladdad som ${name}. Den öppnas med ”Öppna en länk”.`,

    invite: "Bjud in",
    share: "Dela och bjud in",
    useNewInvitation: "Öppna en ny inbjudan",
    noRelay:
      "Den här webbplatsen kan inte koppla ihop telefoner, så sällskapet stannar i den här. Det har sin egen historik och kan exporteras.",
    unreachable: "Det finns ingen kontakt just nu. Sällskapet fungerar i den här telefonen och kan delas senare.",
    offline: "Det finns ingen kontakt. Spela vidare: sällskapet kommer ikapp av sig självt när den är tillbaka.",
    fetching: "Hämtar historiken… Du kan använda appen under tiden.",
    sending: "Skickar partierna… Du kan använda appen under tiden.",
    early: "En del ändringar kan inte visas än. De kan kräva en nyare version av appen.",
    skipped: (messages) => `${count(messages, "ändring", "ändringar")} från sällskapet gick inte att läsa.`,
    refusals: {
      "room-full":
        "Sällskapet har använt allt sitt utrymme på webbplatsen. Nya partier sparas i den här telefonen. En förnyad inbjudan börjar om, på mindre utrymme.",
      "too-many-rooms":
        "För mycket har delats från det här nätverket den senaste timmen. Appen försöker igen av sig själv.",
      crowded: "Sällskapet har så många anslutna telefoner som webbplatsen tillåter. Appen försöker igen av sig själv.",
    },

    owner: {
      title: "Lägg till en ägare",
      hint: "Den här telefonen är ägare och kan stänga ute andra",
      help: "Den som öppnar länken kan också förnya inbjudan, vilket stänger ute dig, och sluta dela sällskapet. Ge den bara till någon du litar på.",
    },
    afresh: {
      title: "Fortsätt utan ägaren",
      hint: "Den här telefonen är medlem. Bara en ägare kan stänga ute andra",
      help: "Om ingen ägares telefon finns kvar kan den här telefonen skapa en ny inbjudan och bli ägare till den. Då hör den bara från dem som öppnar den nya. Ingen förlorar något parti, och den gamla inbjudan gäller fortfarande för de andra.",
      action: "Skapa en ny inbjudan",
      done: "Inbjudan är ny. Ge den till de andra medlemmarna.",
    },
    renewHint: "Stänger ute alla som har den gamla länken",
    closing: {
      renew: {
        title: "Förnya inbjudan",
        help: "De gamla länkarna slutar gälla, även för dem som tittar. Varje telefon behåller det den har, och får inget mer förrän du skickar den nya inbjudan.",
        action: "Förnya",
        done: "Inbjudan är ny. Ge den till dem som ska vara kvar.",
      },
      erase: {
        title: "Sluta dela sällskapet",
        help: "Inbjudningarna slutar gälla, och webbplatsen raderar sin kopia av sällskapet. Varje telefon behåller historiken som den står.",
        action: "Sluta dela",
        done: "Sällskapet finns nu bara i den här telefonen.",
      },
    },
    needsContact: "Det här kräver kontakt, så att telefonen först får allt från de andra.",

    leave: "Lämna sällskapet",
    remove: "Ta bort sällskapet",
    doLeave: "Lämna",
    doRemove: "Ta bort",
    andErase: (shared) => (shared ? "Lämna och radera" : "Ta bort och radera"),
    leaveHelp: "De andra medlemmarna märker inget. För att komma tillbaka behöver du en inbjudan.",
    keepQuestion: "Vad ska finnas kvar i telefonen?",
    keep: {
      group: {
        label: "Behåll en kopia",
        hint: "Historiken som den står, som ett eget sällskap",
      },
      games: { label: "Behåll partierna", hint: "De hör då inte till något sällskap. Säsongerna raderas" },
      nothing: { label: "Ingenting", hint: "Sällskapets partier, spelare och anteckningar raderas här" },
    },
    unsent: "En del av det som gjorts i den här telefonen har inte skickats, och kommer inte att nå de andra.",
    lastCopy: (games) =>
      `Telefonen kan ha den enda kopian av ${count(games, "parti", "partier")}. Raderingen går inte att ångra.`,
  },
});
