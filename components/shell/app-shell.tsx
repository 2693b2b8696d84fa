"use client";

import { type ReactNode, startTransition, Suspense, useEffect, useState } from "react";
import { PLAYER_COLOUR_STYLE } from "@/components/scores/colours";
import { SuitIcon } from "@/components/ui/suit";
import { Toasts } from "@/components/ui/toast";
import { LanguageContext, languageOf } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { languageSetting } from "@/lib/platform/settings";
import { AppCare } from "./app-care";
import { Appearance } from "./appearance";

function Splash(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-3 text-center">
      <title>Svarta Maja</title>
      <SuitIcon suit="S" className="size-20 text-gilt" />
      {/* Starts at a fixed point, so that it stays put when its font arrives. */}
      <p className="w-[5.75em] text-left display text-[48px]/none whitespace-nowrap">Svarta Maja</p>
      {/* Each weight of a variable font is slow the first time. This gets that done while the scripts load. */}
      <div className="invisible fixed top-0">
        0<span className="font-medium">0</span>
        <span className="font-semibold">0</span>
        <b>0</b>
      </div>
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
  const language = useLocal(languageSetting);
  if (!inBrowser) return <Splash />;
  return (
    <LanguageContext value={languageOf(language)}>
      <style>{PLAYER_COLOUR_STYLE}</style>
      <Appearance />
      <Suspense>{children}</Suspense>
      <Toasts />
      <AppCare />
    </LanguageContext>
  );
}
