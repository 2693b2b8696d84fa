"use client";

import { type ReactNode, startTransition, useEffect, useLayoutEffect, useState } from "react";
import { PLAYER_COLOUR_STYLE } from "@/components/scores/colours";
import { watchBackButton } from "@/components/ui/back-button";
import { guardDoubleTaps } from "@/components/ui/double-tap";
import { onDemand } from "@/components/ui/on-demand";
import { Toasts } from "@/components/ui/toast";
import { LANGUAGES } from "@/lib/i18n/language";
import { LanguageContext, languageOf, useLanguage } from "@/lib/i18n/use-text";
import { copyState, isReturning, useSettingOrKept } from "@/lib/platform/copy-state";
import { useLocal } from "@/lib/platform/local-value";
import { languageSetting, themeSetting } from "@/lib/platform/settings";
import { useMedia } from "@/lib/platform/use-media";
import { inRooms } from "@/lib/storage/rooms";
import { Crash, useRefusedNavigation } from "./crash";
import { ExportedPage } from "./exported-page";

/** The worker fetches the whole app, so the first screen gets a head start. */
const FIRST_SCREEN = 400;
const SYNC_LATER = 1200;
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

/** Runs something that is fetched after a wait, for as long as it is wanted. A fetch that fails is tried again. */
function useInBackground(load: () => Promise<() => () => void>, wait: number | null): void {
  useEffect(() => {
    if (wait === null) return;
    const job = { stop: () => {}, wanted: true };
    const start = (): void =>
      void load().then(
        (run) => job.wanted && (job.stop = run()),
        () => job.wanted && (timer = setTimeout(start, RETRY)),
      );
    let timer = setTimeout(start, wait);
    return () => {
      clearTimeout(timer);
      job.wanted = false;
      job.stop();
    };
  }, [load, wait]);
}

const loadRooms = async (): Promise<() => () => void> => (await import("@/lib/sync/background")).followRooms;

/** A site of files alone never fetches the code for a copy. */
async function loadKeeper(): Promise<() => () => void> {
  const asksHost = !process.env.RELAY_URL && ["unknown", "no-relay"].includes(copyState.get()) && !isReturning();
  const answer = asksHost ? await fetch(`${process.env.BASE_PATH ?? ""}/relay/health`, { cache: "no-store" }) : null;
  // An answer that is not read keeps its request open.
  await answer?.text();
  if (answer?.status === 404) {
    copyState.set("no-relay");
    return () => () => {};
  }
  return (await import("@/lib/sync/own-copy/keeper")).keepOwnCopy;
}

/** The first screen comes before the rooms and the copy, unless it is waiting for them. */
function useSync(): void {
  const [wait] = useState(() => (isReturning() ? 0 : SYNC_LATER));
  useInBackground(loadRooms, useLocal(inRooms) ? wait : null);
  useInBackground(loadKeeper, wait);
}

const Restoring = onDemand(async () => (await import("@/components/features/own-copy/restoring")).Restoring);

const PAPER = { light: "#f6f1e7", dark: "#0f1a16" };

/** Keeps the page's language and theme in step with the settings. */
function Appearance(): ReactNode {
  const language = useLanguage();
  const chosen = useSettingOrKept(themeSetting, ["light", "dark"]);
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const theme = chosen === "auto" ? systemTheme : chosen;

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return <meta name="theme-color" content={PAPER[theme]} />;
}

/** What was exported stays on screen until the app's first page is ready to take its place. */
export function AppShell({ splash, children }: { splash: ReactNode; children: ReactNode }): ReactNode {
  const [inBrowser, setInBrowser] = useState(false);
  // As a transition, the first screen is drawn in slices that leave an old phone free to answer.
  useEffect(() => startTransition(() => setInBrowser(true)), []);
  useOffline();
  useSync();
  useEffect(guardDoubleTaps, []);
  useEffect(watchBackButton, []);
  const language = useSettingOrKept(languageSetting, LANGUAGES);
  const copy = useLocal(copyState);
  // The cookie of a copy that is only now being made must not take the screen away.
  const [cameBack] = useState(() => isReturning());
  const refusal = useRefusedNavigation();
  if (refusal) return <Crash error={refusal} />;
  if (!inBrowser) {
    return (
      <>
        <style>{PLAYER_COLOUR_STYLE}</style>
        <ExportedPage>{children}</ExportedPage>
        {splash}
      </>
    );
  }
  return (
    <LanguageContext value={languageOf(language)}>
      <style>{PLAYER_COLOUR_STYLE}</style>
      <Appearance />
      {copy === "restoring" || (cameBack && isReturning(copy)) ? <Restoring meanwhile={splash} /> : children}
      <Toasts />
    </LanguageContext>
  );
}
