import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { BEFORE_START, Splash, START_CHECK } from "@/components/shell/splash";
import "./globals.css";

/**
 * Sets the language and the theme before the first paint, from the copy's cookie if the browser has erased them.
 * `AppShell` keeps them in step from there.
 */
const BEFORE_PAINT = `{
  const chosen = (name) => { try { return JSON.parse(localStorage.getItem("svarta-maja:" + name)); } catch {} };
  const sign = document.cookie.split("maja-copy" + location.port + "=")[1];
  const kept = sign && [null, "restoring"].includes(chosen("copy")) ? sign.split(/[.;]/) : [];
  const wishes = [chosen("language") || kept[0], ...navigator.languages.map((wish) => wish.toLowerCase().split("-")[0])];
  document.documentElement.lang = wishes.find((wish) => wish === "sv" || wish === "en") || "en";
  let theme = chosen("theme") || kept[1];
  if (theme !== "light" && theme !== "dark") theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme;
}`;

/** Has the browser start its storage while the scripts load. Unlike opening, this creates no database. */
const WAKE_STORAGE = "try { indexedDB.databases().catch(() => {}); } catch {}";

const inter = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-inter",
});

const fraunces = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-fraunces",
  adjustFontFallback: "Times New Roman",
});

// Next does not add the base path to these addresses.
const base = process.env.BASE_PATH;

export const metadata: Metadata = {
  description: "Protokollet för Hjärter · The score sheet for Hearts",
  manifest: `${base}/manifest.webmanifest`,
  icons: {
    icon: [
      { url: `${base}/favicon.ico`, sizes: "48x48" },
      { url: `${base}/icons/icon-192.png`, sizes: "192x192", type: "image/png" },
      { url: `${base}/icons/icon.svg`, sizes: "any", type: "image/svg+xml" },
    ],
    apple: `${base}/icons/apple-touch-icon.png`,
  },
  appleWebApp: { title: "Svarta Maja", statusBarStyle: "default" },
  // iOS would turn a row of scores into a telephone link.
  formatDetection: { telephone: false },
};

export const viewport: Viewport = { viewportFit: "cover" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={`${inter.variable} ${fraunces.variable}`} suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT + WAKE_STORAGE }} />
        <script dangerouslySetInnerHTML={{ __html: START_CHECK }} />
        <style dangerouslySetInnerHTML={{ __html: BEFORE_START }} />
      </head>
      <body>
        <AppShell splash={<Splash />}>{children}</AppShell>
      </body>
    </html>
  );
}
