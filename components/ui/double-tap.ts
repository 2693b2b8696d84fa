// What a tap does may put another control under the finger: a dialog closes, a list moves up, a new screen opens. So
// after a tap a small unseen shield lies where the finger was, and takes the second half of a double tap. Being a real
// element, it is passed by a keyboard or a screen reader, and a test that clicks there waits for it to go.

/** A double tap is up to 300 ms apart, and nobody has read what came up by then. */
const SHIELDED_MS = 400;
const CONTROLS = "button, a, label, summary, .cursor-pointer";
/** Marks keys that are meant to be tapped twice running, as when two players took as many hearts. */
const REPEATS = "[data-repeats]";
/** Marks a button whose effect waits for the disk, and is wanted on screen at once. */
const WAITS = "[data-waits]";

let shield: HTMLElement | null = null;
/** Stands in for the shield from a tap on such a button until the screen changes. */
let waiting: MutationObserver | null = null;

function lowerShield(): void {
  shield?.remove();
  shield = null;
}

/** Called as a dialog opens or closes: all that is outside the top one is inert, and would let a tap through. */
export function keepShieldOnTop(): void {
  if (!shield) return;
  shield.remove();
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  (dialog ?? document.body).append(shield);
  // Out of the reach of a dialog's movement. Safari 16 has no popovers, so there a dialog does not move.
  // Showing one forces a layout, which a tap outside a dialog is spared.
  if (dialog && "showPopover" in shield) shield.showPopover();
}

function raiseShield({ clientX, clientY }: PointerEvent): void {
  lowerShield();
  const raised = (shield = document.createElement("div"));
  raised.popover = "manual";
  raised.ariaHidden = "true";
  raised.className = "fixed z-50 block size-[56px] -translate-1/2 cursor-pointer rounded-full bg-transparent";
  raised.style.inset = `${clientY}px auto auto ${clientX}px`;
  // No click follows, even if the shield has gone when the finger lifts, and the focus stays where it is.
  for (const type of ["touchend", "mousedown"]) raised.addEventListener(type, (event) => event.preventDefault());
  keepShieldOnTop();
  // A busy phone may still have the second tap waiting, and hands it over before the next frame.
  setTimeout(() => requestAnimationFrame(() => shield === raised && lowerShield()), SHIELDED_MS);
}

/** Raises the shield in the frame that shows the change. A frame of its own would hold that one up. */
function raiseAtChange(finger: PointerEvent): void {
  function stop(): void {
    observer.disconnect();
    if (waiting === observer) waiting = null;
  }
  const observer = (waiting = new MutationObserver(() => {
    stop();
    raiseShield(finger);
  }));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  setTimeout(() => requestAnimationFrame(stop), SHIELDED_MS);
}

/** Guards the whole page against double taps, until the returned function is called. */
export function guardDoubleTaps(): () => void {
  let lifted: PointerEvent | null = null;

  function press({ target }: Event): void {
    lifted = null;
    if (target !== shield) lowerShield();
  }

  // Where the finger was comes from its lifting, since the pad makes its own clicks, which have no place.
  function click(event: Event): void {
    const { target } = event;
    const finger = lifted;
    lifted = null;
    if (!finger || target === shield || !(target instanceof Element)) return;
    const control = target.matches("dialog") ? target : target.closest(CONTROLS);
    if (!control) return;
    if (control.matches(WAITS)) return waiting ? event.stopImmediatePropagation() : raiseAtChange(finger);
    if (!control.closest(REPEATS)) return raiseShield(finger);
    // Such a key is only shielded if it has gone. That is looked into after the paint, so that the tap is no slower.
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (!control.contains(document.elementFromPoint(finger.clientX, finger.clientY))) raiseShield(finger);
      }),
    );
  }

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  addEventListener("pointerdown", press, options);
  addEventListener("keydown", () => (lifted = null), options);
  addEventListener("pointerup", (event) => (lifted = event), options);
  addEventListener("click", click, options);
  return () => listening.abort();
}
