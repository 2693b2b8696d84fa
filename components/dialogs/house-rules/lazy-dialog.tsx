import { type ComponentProps, type ReactNode, Suspense } from "react";
import { onDemand } from "@/components/ui/on-demand";

const Dialog = onDemand(async () => (await import("./house-rules-dialog")).HouseRulesDialog);

/** The house rules dialog, fetched when it is first shown. */
export function LazyHouseRulesDialog(props: ComponentProps<typeof Dialog>): ReactNode {
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
