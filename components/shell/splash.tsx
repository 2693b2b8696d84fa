import type { ReactNode } from "react";
import { SuitIcon } from "@/components/ui/suit-icon";

/**
 * Says why the app cannot start. It is an inline script in ES5, since an old browser cannot parse the app's own.
 * Lookbehind came with Safari 16.4, `color-mix` with Chrome 111, and the registered properties of the styles with
 * Firefox 128.
 */
export const START_CHECK = `(function () {
  var root = document.documentElement;
  function stuck(why) { if (root.getAttribute("data-stuck") !== "too-old") root.setAttribute("data-stuck", why); }
  try {
    RegExp("(?<=a)");
    if (!CSS.registerProperty || !CSS.supports("color", "color-mix(in oklab, red, red)")) stuck("too-old");
  } catch (error) { stuck("too-old"); }
  addEventListener("error", function (event) { if (event.target.tagName === "SCRIPT") stuck("not-fetched"); }, true);
})();`;

// An old browser ignores the style sheet, whose rules are all in layers. An exported page's buttons would do nothing.
export const BEFORE_START = `#too-old, #not-fetched { display: none; max-width: 22em; margin: 0 auto; padding: 0 16px }
[data-stuck="too-old"] #too-old, [data-stuck="not-fetched"] #not-fetched { display: block }
[data-exported]:not([data-exported="shown"]), [data-stuck] [data-exported] { display: none }
:root:not([data-stuck]) [data-exported]:not([data-exported=""]) + main { display: none }
[data-exported] button { visibility: hidden }`;

/** What an exported page shows until the app has started, and why if it cannot. */
export function Splash(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-3 text-center">
      <title>Svarta Maja</title>
      <div style={{ width: 80, margin: "0 auto" }}>
        <SuitIcon suit="S" className="size-[80px] text-gilt" />
      </div>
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
      <div role="alert" id="too-old">
        <p lang="sv" className="mb-3">
          Webbläsaren är för gammal för Svarta Maja. Uppdatera den eller telefonen, eller byt webbläsare.
        </p>
        <p lang="en" className="mb-3">
          This browser is too old for Svarta Maja. Update it or the phone, or use another browser.
        </p>
        <p>
          <b>iOS 16.4+, Safari 16.4+, Chrome 111+, Firefox 128+</b>
        </p>
      </div>
      <div role="alert" id="not-fetched">
        <p lang="sv" className="mb-3">
          Appen gick inte att hämta. Dina partier finns kvar. Ladda om när du har nät.
        </p>
        <p lang="en">The app could not be fetched. Your games are still here. Reload when you have a network.</p>
      </div>
    </main>
  );
}
