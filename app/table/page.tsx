export { BigTotalsScreen as default } from "@/components/game/big-totals";
