import { defineMessages } from "@/lib/i18n/language";

export const joinText = defineMessages({
  en: {
    title: "Invitation to a game",
    groupTitle: "Invitation to a group",
    lookingForGroup: "Looking for the group…",
    whatComes:
      "The group's games, players and notes come to this phone, and stay up to date. Nothing of your own goes to the group unless you bring it.",
    again: (name: string) =>
      `This phone has ${name} already. Join only if a member gave you this invitation: what is in the group here is then sent to whoever has it.`,
    member: "This phone is already in the group.",
    looking: "Looking for the game…",
    toOwn: "You are invited as an owner",
    toScore: "You are invited to keep score",
    toWatch: "You are invited to watch",
    join: "Join",
    another: "Open another link",
    installed: "Have the app on your home screen? Tap “Open a link” there, and scan the code or paste this link.",
    faults: {
      "empty-group":
        "The group cannot be found just now. It shows here as soon as a member who keeps score opens the app.",
      "newer-game": "The other phones have a newer version of the app. Update the app and open the invitation again.",
      expired:
        "This invitation has expired: it lasts for 30 days after the last deal. If it is new, the phone that made it has no network yet, and the game will show here when it has.",
      "no-relay": "At this address the app cannot connect to other phones. Open the invitation in the browser instead.",
      offline: "The other phones cannot be reached. Check your network. The invitation opens by itself once they can.",
    },
  },
  sv: {
    title: "Inbjudan till ett parti",
    groupTitle: "Inbjudan till ett sällskap",
    lookingForGroup: "Letar efter sällskapet…",
    whatComes:
      "Sällskapets partier, spelare och anteckningar kommer till den här telefonen och hålls aktuella. Inget av ditt eget går till sällskapet om du inte tar med det.",
    again: (name) =>
      `Den här telefonen har redan ${name}. Gå bara med om du fått inbjudan av en medlem: det som finns i sällskapet här skickas då till alla som har den.`,
    member: "Den här telefonen är redan med i sällskapet.",
    looking: "Letar efter partiet…",
    toOwn: "Du är inbjuden som ägare",
    toScore: "Du är inbjuden att föra protokoll",
    toWatch: "Du är inbjuden att titta på",
    join: "Gå med",
    another: "Öppna en annan länk",
    installed: "Har du appen på hemskärmen? Tryck på ”Öppna en länk” där, och skanna koden eller klistra in länken.",
    faults: {
      "empty-group":
        "Sällskapet går inte att hitta just nu. Det visas här så snart en medlem som för protokoll öppnar appen.",
      "newer-game": "De andra telefonerna har en nyare version av appen. Uppdatera appen och öppna inbjudan igen.",
      expired:
        "Inbjudan har gått ut: den gäller i 30 dagar efter sista given. Om den är ny har telefonen som gjorde den inget nät än, och partiet visas här när den får det.",
      "no-relay":
        "På den här adressen kan appen inte ansluta till andra telefoner. Öppna inbjudan i webbläsaren i stället.",
      offline:
        "Det går inte att nå de andra telefonerna. Kontrollera nätet. Inbjudan öppnas av sig själv så fort det går.",
    },
  },
});
