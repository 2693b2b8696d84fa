import { onDemand } from "@/components/ui/on-demand";

/** The house rules dialog, fetched when it is first shown. */
export const LazyHouseRulesDialog = onDemand(async () => (await import("./house-rules-dialog")).HouseRulesDialog);
