"use client";

import { type ReactNode, startTransition, Suspense, useEffect, useLayoutEffect, useState } from "react";
import { PLAYER_COLOUR_STYLE } from "@/components/scores/colours";
import { SuitIcon } from "@/components/ui/suit-icon";
import { Toasts } from "@/components/ui/toast";
import { LanguageContext, languageOf, useLanguage } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { languageSetting, themeSetting } from "@/lib/platform/settings";
import { useMedia } from "@/lib/platform/use-media";

/** The worker fetches the whole app, so the first screen gets a head start. */
const FIRST_SCREEN = 400;

/** Starts the service worker. If that fails the app still works, and the settings say that it is not offline yet. */
function useOffline(): void {
  useEffect(() => {
    const start = (): void =>
      void import("@/lib/platform/offline").then(({ startOffline }) => startOffline()).catch(() => {});
    const timer = setTimeout(start, FIRST_SCREEN);
    return () => clearTimeout(timer);
  }, []);
}

const PAPER = { light: "#f6f1e7", dark: "#0f1a16" };

/** Keeps the page's language and theme in step with the settings. */
function Appearance(): ReactNode {
  const language = useLanguage();
  const chosen = useLocal(themeSetting);
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const theme = chosen === "auto" ? systemTheme : chosen;

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return <meta name="theme-color" content={PAPER[theme]} />;
}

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
  useOffline();
  const language = useLocal(languageSetting);
  if (!inBrowser) return <Splash />;
  return (
    <LanguageContext value={languageOf(language)}>
      <style>{PLAYER_COLOUR_STYLE}</style>
      <Appearance />
      <Suspense>{children}</Suspense>
      <Toasts />
    </LanguageContext>
  );
}
