import { type ReactNode, useEffect, useSyncExternalStore } from "react";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR = 7000;
let current: Toast | null = null;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A passing confirmation that outlives a change of page. An open dialog covers it, so a dialog confirms in place. */
export function showToast(toast: Toast | null): void {
  current = toast;
  for (const listener of listeners) listener();
}

export function Toasts(): ReactNode {
  const toast = useSyncExternalStore(subscribe, () => current);
  useEffect(() => {
    const timer = setTimeout(() => showToast(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 bottom-[calc(68px+env(safe-area-inset-bottom))] z-30 flex justify-center gutter print:hidden"
    >
      {toast && (
        <div className="flex min-h-[48px] max-w-full animate-rise flex-wrap items-center gap-x-2 rounded-card border bg-ink px-[16px] text-sm font-medium text-paper shadow-xl">
          <span className="min-w-0 py-2">{toast.text}</span>
          {toast.action && (
            <button
              type="button"
              className="pointer-events-auto min-h-[44px] px-2 font-bold underline underline-offset-4 -outline-offset-4 outline-paper"
              onClick={() => {
                showToast(null);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
