import { defineMessages } from "./language";

export const tableViewText = defineMessages({
  en: {
    title: "Table view",
    scoreElsewhere: "Keep score in another window",
    fullScreen: "Full screen",
    target: (target: number) => `to ${target}`,
  },
  sv: {
    title: "Bordsvy",
    scoreElsewhere: "För protokoll i ett annat fönster",
    fullScreen: "Helskärm",
    target: (target) => `till ${target}`,
  },
});
