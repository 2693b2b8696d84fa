import { type ReactNode, useEffect, useState } from "react";
import { optional } from "@/components/ui/on-demand";
import { copyState } from "@/lib/platform/copy-state";
import { canWorkOffline, erasesAfterAWeek } from "@/lib/platform/device";
import { useLocal } from "@/lib/platform/local-value";
import { useAppState } from "@/lib/platform/offline";
import { installAdviceSeen, offlineAdviceSeen } from "@/lib/platform/settings";
import { read } from "@/lib/storage/database";
import { seemsDamaged } from "@/lib/storage/queries/raw-records";
import { inRooms } from "@/lib/storage/rooms";

const NoOffline = optional(async () => (await import("./advice")).NoOffline);
const InstallInSafari = optional(async () => (await import("./advice")).InstallInSafari);
const UnreadableRecords = optional(async () => (await import("./advice")).UnreadableRecords);
const StrandedGames = optional(async () => (await import("@/components/features/live/unsent-deals")).StrandedGames);
const CopyNews = optional(async () => (await import("@/components/features/own-copy/copy-news")).CopyNews);
const UpdateOffer = optional(async () => (await import("@/components/shell/update-offer")).UpdateOffer);

/** Works out what Home has to say. Most visits have nothing, and fetch no words. */
export function Notices({ hasGames }: { hasGames: boolean }): ReactNode {
  const [noOffline] = useState(() => !canWorkOffline() && !offlineAdviceSeen.get());
  const copy = useLocal(copyState);
  const install =
    (copy === "no-relay" || copy === "off") && canWorkOffline() && erasesAfterAWeek() && !installAdviceSeen.get();
  const [damaged, setDamaged] = useState(false);
  const shares = useLocal(inRooms);
  const { update } = useAppState();
  useEffect(() => {
    void read(seemsDamaged).then((found) => setDamaged(found.ok && found.value));
  }, []);
  return (
    <>
      {noOffline && <NoOffline />}
      {install && <InstallInSafari hasGames={hasGames} />}
      {copy !== "unknown" && copy !== "no-relay" && <CopyNews />}
      {shares && <StrandedGames />}
      {damaged && <UnreadableRecords />}
      {update && <UpdateOffer />}
    </>
  );
}
