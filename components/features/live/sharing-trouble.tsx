import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { SaveError } from "@/lib/storage/queries/games";

/** `none`: the site has no relay. */
export type Trouble = "none" | "unreachable" | SaveError;

interface Props {
  trouble: Trouble;
  words: { noRelay: string; unreachable: string };
  onRetry: () => void;
}

/** Why a table could not be shared. */
export function SharingTrouble({ trouble, words, onRetry }: Props): ReactNode {
  const common = useText(commonText);
  const problems = useText(problemText);
  if (trouble === "none") return <Notice tone="info">{words.noRelay}</Notice>;
  return (
    <Notice tone="warning" actions={<Button onClick={onRetry}>{common.retry}</Button>}>
      {trouble === "unreachable" ? words.unreachable : problems.save(trouble)}
    </Notice>
  );
}
