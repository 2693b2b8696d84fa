import type { ReactNode } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { Button } from "./button";
import { EmptyState } from "./empty-state";
import { problemText } from "./problem-messages";
import type { Live } from "./use-live";

/** Shows what a query gave, or why the storage gave nothing. */
export function Loaded<T>({ live, children }: { live: Live<T>; children: (value: T) => ReactNode }): ReactNode {
  const common = useText(commonText);
  const problems = useText(problemText);
  if (live === undefined) return <p className="sr-only">{common.loading}</p>;
  if (live.ok) return children(live.value);
  return (
    <div role="alert" className="m-auto">
      <EmptyState title={problems.cannotOpen} text={problems.save(live.error)}>
        <Button look="primary" onClick={() => location.reload()}>
          {common.reload}
        </Button>
      </EmptyState>
    </div>
  );
}
