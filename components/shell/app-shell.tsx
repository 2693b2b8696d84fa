"use client";

import { type ReactNode, startTransition, Suspense, useEffect, useState } from "react";
import { AppCare } from "@/components/safety/app-care";
import { PLAYER_COLOUR_STYLE } from "@/components/ui/colours";
import { SuitIcon } from "@/components/ui/suit";
import { Toasts } from "@/components/ui/toast";
import { Appearance } from "./appearance";

function Splash(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-3 text-center">
      <title>Svarta Maja</title>
      <SuitIcon suit="S" className="size-20 text-gilt" />
      <p className="display text-5xl">Svarta Maja</p>
      <noscript>
        <p lang="sv">Slå på JavaScript för att föra protokoll.</p>
        <p lang="en">Turn on JavaScript to keep score.</p>
      </noscript>
    </main>
  );
}

/** The exported pages hold the app's name alone, so no word is ever shown in the wrong language. */
export function AppShell({ children }: { children: ReactNode }): ReactNode {
  const [inBrowser, setInBrowser] = useState(false);
  // As a transition, the first screen is drawn in slices that leave an old phone free to answer.
  useEffect(() => startTransition(() => setInBrowser(true)), []);
  if (!inBrowser) return <Splash />;
  return (
    <>
      <style>{PLAYER_COLOUR_STYLE}</style>
      <Appearance />
      <Suspense>{children}</Suspense>
      <Toasts />
      <AppCare />
    </>
  );
}
