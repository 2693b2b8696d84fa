"use client";

import { type ReactNode, startTransition, Suspense, useEffect, useLayoutEffect, useState } from "react";
import { PLAYER_COLOUR_STYLE } from "@/components/scores/colours";
import { watchBackButton } from "@/components/ui/back-button";
import { guardDoubleTaps } from "@/components/ui/double-tap";
import { Toasts } from "@/components/ui/toast";
import { LanguageContext, languageOf, useLanguage } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { languageSetting, themeSetting } from "@/lib/platform/settings";
import { useMedia } from "@/lib/platform/use-media";
import { inRooms } from "@/lib/storage/rooms";

/** The worker fetches the whole app, so the first screen gets a head start. */
const FIRST_SCREEN = 400;
const RETRY = 15_000;

/** Starts the service worker. Until that works the app still does, and the settings say that it is not offline yet. */
function useOffline(): void {
  useEffect(() => {
    const start = (): void =>
      void import("@/lib/platform/offline").then(
        ({ startOffline }) => startOffline(),
        () => (timer = setTimeout(start, RETRY)),
      );
    let timer = setTimeout(start, FIRST_SCREEN);
    return () => clearTimeout(timer);
  }, []);
}

/** Only a phone that has shared or joined a game fetches this. */
function useRooms(): void {
  const wanted = useLocal(inRooms);
  useEffect(() => {
    if (!wanted) return;
    const started = import("@/lib/sync/background").then(
      ({ followRooms }) => followRooms(),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, [wanted]);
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

/** The exported pages hold the app's name alone, so no word is ever shown in the wrong language. */
export function AppShell({ splash, children }: { splash: ReactNode; children: ReactNode }): ReactNode {
  const [inBrowser, setInBrowser] = useState(false);
  // As a transition, the first screen is drawn in slices that leave an old phone free to answer.
  useEffect(() => startTransition(() => setInBrowser(true)), []);
  useOffline();
  useRooms();
  useEffect(guardDoubleTaps, []);
  useEffect(watchBackButton, []);
  const language = useLocal(languageSetting);
  if (!inBrowser) return splash;
  return (
    <LanguageContext value={languageOf(language)}>
      <style>{PLAYER_COLOUR_STYLE}</style>
      <Appearance />
      <Suspense>{children}</Suspense>
      <Toasts />
    </LanguageContext>
  );
}
