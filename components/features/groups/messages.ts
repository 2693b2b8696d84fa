import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

/** The words about groups that several screens share. */
export const groupText = defineMessages({
  en: {
    groups: "Groups",
    groupsHint: "One history for a family or a club, on everyone's phone",
    toGroup: "To the group",
    noGroup: "No group",

    onlyHere: "On this phone only.",
    renewed:
      "The invitation has been renewed, so this phone is no longer connected. Ask a member for the new one. Your games stay here.",
    deleted: "An owner has stopped sharing the group. Its history is still on this phone.",
    behind: "This phone does not have everything from the others yet.",
    watching: "This phone watches, and cannot change anything.",
    waiting: (games: number) =>
      games > 0 ? `${count(games, "game waits", "games wait")} to be sent.` : "A change waits to be sent.",
    shared: (games: number) => `Shared: ${count(games, "game", "games")}.`,
    upToDate: (games: number) => `Shared and up to date: ${count(games, "game", "games")}.`,
    eraseHelp: "This phone leaves its groups. The other members keep everything.",

    thisPhone: "this phone",
    anotherPhone: "another phone",
    deletedBy: (who: string, group: string) => `Deleted from ${group} by ${who}`,
    movedBy: (who: string, group: string) => `Moved out of ${group} by ${who}`,

    moveTitle: "Move the game",
    move: "Move",
    belongsTo: "It belongs to",
    movedOut: (group: string) =>
      `Other members of ${group} find it among their recently deleted, and are not told where it went.`,
    whoIsWho: "Who is who?",
    whoIsWhoHelp: "Match the names to the players who are there already, so that the games count for the right people.",

    namesakes: (name: string, group: string) => `${group} has two players called ${name}. Are they the same person?`,
    merge: "Merge them",
    twoPeople: "Two people",
    merged: (name: string) => `${name} is now one player.`,
    satTogether: (name: string) => `The two called ${name} have sat in one game, so they stay apart.`,

    rejoin: (groups: number): string => (groups > 1 ? "Join the groups?" : "Join the group?"),
    rejoinHelp:
      "The backup holds an invitation. A phone that joins gets what has been played since, and sends its own games in the group.",
    joinNamed: (name: string) => `Join ${name}`,
    notJoined: (names: string[]) => `Could not join ${listOf("en", names)}. Ask a member for an invitation.`,
  },
  sv: {
    groups: "Sällskap",
    groupsHint: "En historik för familjen eller klubben, i allas telefoner",
    toGroup: "Till sällskapet",
    noGroup: "Inget sällskap",

    onlyHere: "Finns bara i den här telefonen.",
    renewed:
      "Inbjudan har förnyats, så den här telefonen är inte längre ansluten. Be en medlem om den nya. Dina partier finns kvar här.",
    deleted: "En ägare har slutat dela sällskapet. Historiken finns kvar i den här telefonen.",
    behind: "Den här telefonen har inte fått allt från de andra än.",
    watching: "Den här telefonen tittar på och kan inte ändra något.",
    waiting: (games) => `${games > 0 ? count(games, "parti", "partier") : "En ändring"} väntar på att skickas.`,
    shared: (games) => `Delat: ${count(games, "parti", "partier")}.`,
    upToDate: (games) => `Delat och uppdaterat: ${count(games, "parti", "partier")}.`,
    eraseHelp: "Den här telefonen lämnar sina sällskap. De andra medlemmarna behåller allt.",

    thisPhone: "den här telefonen",
    anotherPhone: "en annan telefon",
    deletedBy: (who, group) => `Borttaget ur ${group} av ${who}`,
    movedBy: (who, group) => `Flyttat från ${group} av ${who}`,

    moveTitle: "Flytta partiet",
    move: "Flytta",
    belongsTo: "Det hör till",
    movedOut: (group) =>
      `Andra medlemmar i ${group} hittar det bland sina nyligen borttagna, och får inte veta vart det tog vägen.`,
    whoIsWho: "Vem är vem?",
    whoIsWhoHelp: "Para ihop namnen med spelarna som redan finns där, så att partierna räknas för rätt personer.",

    namesakes: (name, group) => `${group} har två spelare som heter ${name}. Är det samma person?`,
    merge: "Slå ihop dem",
    twoPeople: "Två personer",
    merged: (name) => `${name} är nu en enda spelare.`,
    satTogether: (name) => `De två som heter ${name} har suttit i samma parti, så de hålls isär.`,

    rejoin: (groups) => (groups > 1 ? "Gå med i sällskapen?" : "Gå med i sällskapet?"),
    rejoinHelp:
      "Kopian innehåller en inbjudan. En telefon som går med får det som spelats sedan dess, och skickar sina egna partier i sällskapet.",
    joinNamed: (name) => `Gå med i ${name}`,
    notJoined: (names) => `Det gick inte att gå med i ${listOf("sv", names)}. Be en medlem om en inbjudan.`,
  },
});
