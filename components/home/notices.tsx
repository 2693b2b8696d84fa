import { type ReactNode, useEffect, useState } from "react";
import { optional } from "@/components/ui/on-demand";
import { canWorkOffline, isInstalled, isIos } from "@/lib/platform/device";
import { useLocal } from "@/lib/platform/local-value";
import { useAppState } from "@/lib/platform/offline";
import { installAdviceSeen, offlineAdviceSeen } from "@/lib/platform/settings";
import { read } from "@/lib/storage/database";
import { seemsDamaged } from "@/lib/storage/queries/raw-records";
import { inRooms } from "@/lib/storage/rooms";

const NoOffline = optional(async () => (await import("./advice")).NoOffline);
const InstallOnIos = optional(async () => (await import("./advice")).InstallOnIos);
const UnreadableRecords = optional(async () => (await import("./advice")).UnreadableRecords);
const ShutOut = optional(async () => (await import("@/components/features/groups/safety")).ShutOut);
const StrandedGames = optional(async () => (await import("@/components/features/live/unsent-deals")).StrandedGames);
const UpdateOffer = optional(async () => (await import("@/components/shell/update-offer")).UpdateOffer);

function adviceDue(): "no-offline" | "install" | null {
  if (!canWorkOffline()) return offlineAdviceSeen.get() ? null : "no-offline";
  return isIos() && !isInstalled() && !installAdviceSeen.get() ? "install" : null;
}

/** Works out what Home has to say. Most visits have nothing, and fetch no words. */
export function Notices({ hasGames }: { hasGames: boolean }): ReactNode {
  const [advice] = useState(adviceDue);
  const [damaged, setDamaged] = useState(false);
  const shares = useLocal(inRooms);
  const { update } = useAppState();
  useEffect(() => {
    void read(seemsDamaged).then((found) => setDamaged(found.ok && found.value));
  }, []);
  return (
    <>
      {advice === "no-offline" && <NoOffline />}
      {advice === "install" && <InstallOnIos hasGames={hasGames} />}
      {shares && <ShutOut />}
      {shares && <StrandedGames />}
      {damaged && <UnreadableRecords />}
      {update && <UpdateOffer />}
    </>
  );
}
