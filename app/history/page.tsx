export { HistoryRoute as default } from "@/components/history/history-route";
