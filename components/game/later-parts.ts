import { useEffect } from "react";
import { onDemand } from "@/components/ui/on-demand";

const loadSheet = (): Promise<typeof import("./sheet-view")> => import("./sheet-view");
const loadResult = (): Promise<typeof import("./result/result-view")> => import("./result/result-view");
const loadPanels = (): Promise<typeof import("./changes/panels")> => import("./changes/panels");

export const SheetView = onDemand(async () => (await loadSheet()).SheetView);
export const ResultView = onDemand(async () => (await loadResult()).ResultView);
export const Panels = onDemand(async () => (await loadPanels()).Panels);
export const ForkQuestion = onDemand(async () => (await loadPanels()).ForkQuestion);

/** Over plain HTTP no worker keeps the app, so the rest of the game screen is fetched while the server still answers. */
export function useLaterParts(): void {
  useEffect(() => {
    if (!("serviceWorker" in navigator)) void Promise.allSettled([loadSheet(), loadResult(), loadPanels()]);
  }, []);
}
