import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { shareText } from "./messages";
import { useSending } from "./use-sending";

/** iOS opens links in the browser, whose storage the installed app does not share. */
export function ToInstalledApp({ children }: { children: ReactNode }): ReactNode {
  const { copyLink } = useText(shareText);
  const { copy, outcome } = useSending();
  const button = (
    <Button icon={Copy} onClick={() => copy(location.href)}>
      {copyLink}
    </Button>
  );
  return (
    <div className="flex flex-col gap-2">
      <Notice actions={button}>{children}</Notice>
      {outcome}
    </div>
  );
}
