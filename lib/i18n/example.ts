import { defineMessages } from "./language";

/** The places and notes of the example's newest evenings. The places then come round again. */
export const exampleText = defineMessages({
  en: [
    { place: "Maja's kitchen", note: "Cinnamon buns, and one more game than we had promised." },
    { place: "The summer house", note: "A power cut. We played on by candlelight." },
    { place: "At Omar's", note: "" },
    { place: "The night train", note: "Only three of us, so we tried Black Maria." },
    { place: "The corner café", note: "" },
  ],
  sv: [
    { place: "Majas kök", note: "Kanelbullar, och ett parti mer än vi hade lovat." },
    { place: "Sommarstugan", note: "Strömavbrott. Vi spelade vidare i skenet av stearinljus." },
    { place: "Hemma hos Omar", note: "" },
    { place: "Nattåget", note: "Bara tre, så vi provade Black Maria." },
    { place: "Kaféet på hörnet", note: "" },
  ],
});
