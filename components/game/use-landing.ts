import { useEffect } from "react";

/** A save can take away the button that had the focus, and a keyboard would then start over from the top. */
export function useLanding(head: string | null): void {
  useEffect(() => {
    if (document.activeElement !== document.body || !navigator.userActivation?.hasBeenActive) return;
    document.querySelector<HTMLElement>("[data-landing]")?.focus({ preventScroll: true });
  }, [head]);
}
