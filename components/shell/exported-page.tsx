import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { LANGUAGES } from "@/lib/i18n/language";
import { LanguageContext } from "@/lib/i18n/use-text";

/**
 * Drops the other language, and shows the page unless the app would at once put something else in its place. Home's
 * words are for a newcomer: no database, and no cookie that tells of a history on its way back.
 */
const choice = (forNewcomers: boolean): string => `{
  const page = document.currentScript.parentNode;
  for (const part of page.querySelectorAll(":scope > [lang]")) if (part.lang !== document.documentElement.lang) part.remove();
  const hasCopy = document.cookie.includes("maja-copy" + location.port + "=");
  const show = (wanted) => { page.dataset.exported = wanted ? "shown" : ""; };
  try {
    if (!${forNewcomers}) show(!hasCopy || localStorage.getItem("svarta-maja:copy") === '"on"');
    else if (!hasCopy) {
      indexedDB.databases().then((found) => show(!found.some(({ name }) => name === "svarta-maja")), () => show(false));
      page.dataset.exported = "asking";
    }
  } catch {}
}`;

/** React leaves the contents of such an element alone, for as long as it is given this very object. */
const AS_EXPORTED = { __html: "" };

/**
 * Home and the rules as they are exported, in both languages, with links that work before any script has come. They are
 * never hydrated: the app draws its own page in their place. `BEFORE_START` shows either this or the splash.
 */
export function ExportedPage({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  if (typeof window !== "undefined")
    return <div data-exported="" suppressHydrationWarning dangerouslySetInnerHTML={AS_EXPORTED} />;
  return (
    <div data-exported="">
      {["/", "/rules/"].includes(path) && (
        <>
          {LANGUAGES.map((language) => (
            <div key={language} lang={language}>
              <LanguageContext value={language}>{children}</LanguageContext>
            </div>
          ))}
          <script dangerouslySetInnerHTML={{ __html: choice(path === "/") }} />
        </>
      )}
    </div>
  );
}

/** Whether the page that is being drawn is the exported one, or takes its place on the screen. */
export function isExportShown(): boolean {
  return typeof window === "undefined" || document.querySelector('[data-exported="shown"]') !== null;
}
