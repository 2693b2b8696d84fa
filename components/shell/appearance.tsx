import { type ReactNode, useLayoutEffect } from "react";
import { useLanguage } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { themeSetting } from "@/lib/platform/settings";
import { useMedia } from "@/lib/platform/use-media";

const PAPER = { light: "#f6f1e7", dark: "#0f1a16" };

/** Keeps the page's language and theme in step with the settings. */
export function Appearance(): ReactNode {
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
