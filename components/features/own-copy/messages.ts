import { defineMessages } from "@/lib/i18n/language";

export const copyText = defineMessages({
  en: {
    restoring: "Your games are coming back",
    restoringHelp: "They are being fetched from your locked copy.",
    fetching: "Fetching your games…",
    outOfReach: "Your copy cannot be reached just now. Nothing is lost: the games come back by themselves once it can.",
    goOn: "Play meanwhile",

    kept: "A locked copy of your games is kept.",
    aboutCopy: "Settings",
    newPhone: "Keep them if you lose the phone?",
    gotIt: "Got it",
    news: {
      started:
        "Your games now have a locked copy on this site. If the browser clears them, they come back by themselves.",
      deleted: "The copy of your games has been deleted, and no new one is kept. What is on this device is untouched.",
      renewed: "Your copy was given a new link on another device. Open that link here to have one history again.",
    },

    savePasskey: "Save with a passkey",
    passkeyName: (date: string) => `Svarta Maja, ${date}`,
    passkeySaved: "Saved. On a new phone, tap Find my games.",
    notSaved: {
      cancelled: "No passkey was saved. Your games are as they were.",
      unsupported: "This browser could not save a passkey. Use on another device gives you a link to keep instead.",
    },
    find: "Find my games",
    notFound: {
      cancelled: "No passkey was chosen. If you have none here, open the link from Settings on your other device.",
      unsupported: "This browser could not use a passkey. Open the link from Settings on your other device instead.",
      "not-ours": "That passkey is for something else. Try again, and choose the one called Svarta Maja.",
      missing: "There are no games there. Open the app on the device that has them, and try again.",
      deleted: "That copy has been deleted, so it holds no games. Nothing on this device has changed.",
      renewed: "That copy has been given a new link. Get the new one from Settings on your other device.",
      offline: "Your copy cannot be reached. Check the network, and try again.",
      refused: "The site cannot give out your copy just now. Nothing is lost. Try again later.",
    },

    otherDevice: "Use on another device",
    otherDeviceHint: "A code to scan, or to print and put away",
    scan: "Scan this on your other device. From then on, both have the same games.",
    givesAway: "Anyone with this link can read, change and erase all your games, and act as you in your groups.",
    code: "QR code for your other device",
    link: "Link for your other device",
    print: "Print",
    renew: "Shut out a lost device",
    renewWarning:
      "You get a new link. The old one and your passkeys stop working, and your other devices need the new link. Renew your groups' invitations too.",
    renewNow: "Make a new link",
    renewed: "This is the new link.",

    openTitle: "Your games on this device",
    openHelp: "This device and the one that made the link will have the same games and groups. What is here is added.",
    ownOnly: "Only open a link that you made yourself. Whoever made it will see all your games.",
    open: "Use my games here",
    opened: "This device now has the same games as your other one.",
  },
  sv: {
    restoring: "Dina partier kommer tillbaka",
    restoringHelp: "De hämtas från din låsta kopia.",
    fetching: "Hämtar dina partier…",
    outOfReach:
      "Din kopia går inte att nå just nu. Inget är förlorat: partierna kommer tillbaka av sig själva så fort det går.",
    goOn: "Spela så länge",

    kept: "En låst kopia av dina partier sparas.",
    aboutCopy: "Inställningar",
    newPhone: "Vill du ha dem kvar om du tappar telefonen?",
    gotIt: "Okej",
    news: {
      started:
        "Dina partier har nu en låst kopia på den här webbplatsen. Om webbläsaren rensar dem kommer de tillbaka av sig själva.",
      deleted: "Kopian av dina partier har raderats, och ingen ny sparas. Det som finns på den här enheten är orört.",
      renewed:
        "Din kopia har fått en ny länk på en annan enhet. Öppna den länken här, så har enheterna samma historik igen.",
    },

    savePasskey: "Spara med en lösennyckel",
    passkeyName: (date) => `Svarta Maja, ${date}`,
    passkeySaved: "Sparat. Tryck på Hitta mina partier på en ny telefon.",
    notSaved: {
      cancelled: "Ingen lösennyckel sparades. Dina partier är som de var.",
      unsupported:
        "Webbläsaren kunde inte spara en lösennyckel. Under Använd på en annan enhet får du en länk att spara i stället.",
    },
    find: "Hitta mina partier",
    notFound: {
      cancelled:
        "Ingen lösennyckel valdes. Har du ingen här kan du öppna länken från Inställningar på din andra enhet.",
      unsupported:
        "Webbläsaren kunde inte använda en lösennyckel. Öppna länken från Inställningar på din andra enhet i stället.",
      "not-ours": "Den lösennyckeln hör till något annat. Försök igen och välj den som heter Svarta Maja.",
      missing: "Där finns inga partier. Öppna appen på enheten som har dem och försök igen.",
      deleted: "Den kopian har raderats, så den har inga partier. Inget har ändrats på den här enheten.",
      renewed: "Den kopian har fått en ny länk. Hämta den nya under Inställningar på din andra enhet.",
      offline: "Din kopia går inte att nå. Kontrollera nätet och försök igen.",
      refused: "Webbplatsen kan inte lämna ut din kopia just nu. Inget är förlorat. Försök igen senare.",
    },

    otherDevice: "Använd på en annan enhet",
    otherDeviceHint: "En kod att skanna, eller skriva ut och lägga undan",
    scan: "Skanna koden med din andra enhet. Sedan har båda samma partier.",
    givesAway: "Den som har koden kan läsa, ändra och radera alla dina partier, och göra allt du kan i dina sällskap.",
    code: "QR-kod för din andra enhet",
    link: "Länk för din andra enhet",
    print: "Skriv ut",
    renew: "Stäng ute en borttappad enhet",
    renewWarning:
      "Du får en ny länk. Den gamla och dina lösennycklar slutar fungera, och dina andra enheter behöver den nya. Förnya inbjudningarna till dina sällskap också.",
    renewNow: "Skapa en ny länk",
    renewed: "Det här är den nya länken.",

    openTitle: "Dina partier på den här enheten",
    openHelp:
      "Den här enheten får samma partier och sällskap som den som skapade länken. Det som finns här läggs till.",
    ownOnly: "Öppna bara en länk som du själv har skapat. Den som skapade den får se alla dina partier.",
    open: "Använd mina partier här",
    opened: "Nu har den här enheten samma partier som din andra.",
  },
});
