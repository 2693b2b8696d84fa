import { defineMessages } from "@/lib/i18n/language";

export const backupText = defineMessages({
  en: {
    download: "Download backup",
    share: "Share backup",
    shareHint: "To another phone, your mail or a cloud drive",
    making: "Making the backup…",
    downloaded: (name: string) => `Downloaded as ${name}. Keep a copy somewhere other than this device.`,
    shared: "The backup has been shared.",
    failed: "No backup was made.",
    tooLarge: (maxMb: number) => `It is over the ${maxMb} MB that can be restored from one file.`,
    nudge: "Done for tonight?",
    nudgeAction: "Save a backup",
  },
  sv: {
    download: "Ladda ner säkerhetskopia",
    share: "Dela säkerhetskopia",
    shareHint: "Till en annan telefon, mejlen eller molnet",
    making: "Skapar säkerhetskopian…",
    downloaded: (name) => `Nedladdad som ${name}. Spara en kopia någon annanstans än på den här enheten.`,
    shared: "Säkerhetskopian är delad.",
    failed: "Det blev ingen säkerhetskopia.",
    tooLarge: (maxMb) => `Den är större än de ${maxMb} MB som går att återställa från en fil.`,
    nudge: "Klara för i kväll?",
    nudgeAction: "Spara en säkerhetskopia",
  },
});
