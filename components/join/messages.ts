import { defineMessages } from "@/lib/i18n/language";
import type { InvitationError } from "@/lib/sync";

export type Fault = InvitationError["kind"] | "empty-group" | "expired" | "newer-game" | "no-relay" | "offline";

export const joinText = defineMessages({
  en: {
    title: "Join a table",
    groupTitle: "Join a group",
    lookingForGroup: "Looking for the group…",
    whatComes:
      "The group's games, players and notes come to this phone, and stay up to date. Nothing of your own goes to the group unless you bring it.",
    again: (name: string) =>
      `This phone has ${name} already. Join only if a member gave you this invitation: what is in the group here is then sent to whoever has it.`,
    member: "This phone is already in the group.",
    intro: "Is another phone keeping score?",
    help: "Choose “Show on other phones” in its game menu, or open a group there. Then scan the code, or paste the link here.",
    link: "Invitation",
    open: "Open invitation",
    scan: "Scan the code",
    aim: "Point the camera at the code on the other phone.",
    camera: "What the camera sees",
    noCamera: "The camera could not be started. Allow it in the browser's settings, or paste the link instead.",
    looking: "Looking for the table…",
    toOwn: "You are invited as an owner",
    toScore: "You are invited to keep score",
    toWatch: "You are invited to watch",
    join: "Join",
    joinGroup: "Join",
    openSnapshot: "Open the snapshot",
    another: "Use another invitation",
    installed:
      "Have the app on your home screen? To join from there, choose “Join a table” in its settings, and scan the code or paste this link.",
    faults: {
      "not-an-invitation": "There is no invitation in that. Look for a link with /join/# in it.",
      snapshot:
        "That link is a snapshot of a game, not an invitation. It shows the game as it stood, and does not follow it.",
      "cut-off": "The invitation is cut off. Copy all of it, or scan the code again.",
      wrong: "The invitation is wrong: it has been mistyped or altered on its way. Ask for it again.",
      "too-new": "The invitation was made by a newer version of the app. Update the app and open it again.",
      "empty-group":
        "The group is not on the relay just now. It shows here as soon as a member who keeps score opens the app.",
      "newer-game": "The other phones have a newer version of the app. Update the app and open the invitation again.",
      expired:
        "This invitation has expired: a table is kept for 30 days after its last deal. If it is new, the phone that made it has no network yet, and the table will show here when it has.",
      "no-relay":
        "This site has no relay, so it cannot join other phones. Open the invitation at the address that it names.",
      offline: "The relay cannot be reached. Check your network. The invitation opens as soon as it answers.",
    } satisfies Record<Fault, string>,
  },
  sv: {
    title: "Anslut till ett bord",
    groupTitle: "Gå med i ett sällskap",
    lookingForGroup: "Letar efter sällskapet…",
    whatComes:
      "Sällskapets partier, spelare och anteckningar kommer till den här telefonen och hålls aktuella. Inget av ditt eget går till sällskapet om du inte tar med det.",
    again: (name) =>
      `Den här telefonen har redan ${name}. Gå bara med om du fått inbjudan av en medlem: det som finns i sällskapet här skickas då till alla som har den.`,
    member: "Den här telefonen är redan med i sällskapet.",
    intro: "För en annan telefon protokoll?",
    help: "Välj ”Visa på andra telefoner” i dess partimeny, eller öppna ett sällskap där. Skanna sedan koden, eller klistra in länken här.",
    link: "Inbjudan",
    open: "Öppna inbjudan",
    scan: "Skanna koden",
    aim: "Rikta kameran mot koden på den andra telefonen.",
    camera: "Det kameran ser",
    noCamera:
      "Kameran gick inte att starta. Tillåt den i webbläsarens inställningar, eller klistra in länken i stället.",
    looking: "Letar efter bordet…",
    toOwn: "Du är inbjuden som ägare",
    toScore: "Du är inbjuden att föra protokoll",
    toWatch: "Du är inbjuden att titta på",
    join: "Anslut",
    joinGroup: "Gå med",
    openSnapshot: "Öppna ögonblicksbilden",
    another: "Använd en annan inbjudan",
    installed:
      "Har du appen på hemskärmen? För att ansluta därifrån väljer du ”Anslut till ett bord” i dess inställningar och skannar koden eller klistrar in länken.",
    faults: {
      "not-an-invitation": "Det finns ingen inbjudan i det där. Leta efter en länk som innehåller /join/#.",
      snapshot:
        "Länken är en ögonblicksbild av ett parti, inte en inbjudan. Den visar partiet som det stod och följer det inte.",
      "cut-off": "Inbjudan är avklippt. Kopiera hela, eller skanna koden igen.",
      wrong: "Inbjudan är fel: den har skrivits fel eller ändrats på vägen. Be om den igen.",
      "too-new": "Inbjudan gjordes av en nyare version av appen. Uppdatera appen och öppna den igen.",
      "empty-group":
        "Sällskapet finns inte på servern just nu. Det visas här så snart en medlem som för protokoll öppnar appen.",
      "newer-game": "De andra telefonerna har en nyare version av appen. Uppdatera appen och öppna inbjudan igen.",
      expired:
        "Inbjudan har gått ut: ett bord sparas i 30 dagar efter sista given. Om den är ny har telefonen som gjorde den inget nät än, och bordet visas här när den får det.",
      "no-relay":
        "Den här webbplatsen har ingen server för att ansluta till andra telefoner. Öppna inbjudan på adressen som står i den.",
      offline: "Servern går inte att nå. Kontrollera nätet. Inbjudan öppnas så snart den svarar.",
    },
  },
});
