import clsx from "clsx";
import { Timer } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { useText } from "@/lib/i18n/use-text";
import { sharedNow } from "@/lib/platform/shared-time";
import { nightText } from "./messages";

/** More often than the seconds change, so that all screens turn over together. */
const TICK = 200;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, TICK);
  return () => clearInterval(timer);
}

interface ClockProps {
  endsAt: number;
  /** Says in a whole sentence that the time is up. */
  atTable?: boolean;
  className?: string;
}

export function Clock({ endsAt, atTable, className }: ClockProps): ReactNode {
  const text = useText(nightText);
  const left = useSyncExternalStore(subscribe, () => Math.max(Math.ceil((endsAt - sharedNow()) / 1000), 0));
  return (
    <p className={clsx("flex items-center gap-[0.3em] font-bold", className)}>
      <Timer className="size-[1.1em] shrink-0" />
      {left > 0 && (
        <span role="timer" aria-label={text.timeLeft} className="tabular-nums">
          {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
        </span>
      )}
      <span role="status" className={clsx(atTable && "text-heart")}>
        {left === 0 && (atTable ? text.timeUp : text.lastDeal)}
      </span>
    </p>
  );
}
