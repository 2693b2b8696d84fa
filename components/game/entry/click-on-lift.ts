/**
 * A ref that clicks the buttons within it as a finger lifts. The browser would first play the touch back as mouse
 * events, and draw the button hovered and pressed, which an old phone feels. Any other touch is left to the browser.
 */
export function clickOnLift(area: HTMLElement | null): () => void {
  let pressed: { button: HTMLElement; box: DOMRect } | null = null;

  function press({ target, isPrimary }: PointerEvent): void {
    const button = (target as Element).closest("button");
    // On a page that scrolls, only the browser knows whether the touch was meant to stop it.
    const still = document.documentElement.scrollHeight <= innerHeight;
    pressed = button && isPrimary && still ? { button, box: button.getBoundingClientRect() } : null;
    // As a mouse press would, so that a keyboard can take over.
    button?.closest<HTMLElement>("[data-landing]")?.focus({ preventScroll: true });
  }

  function lift(event: TouchEvent): void {
    const finger = event.changedTouches[0];
    // Unless the browser's own click can be called off, the tap would count twice. Two fingers are no tap.
    if (!pressed || !finger || !event.cancelable || event.touches.length > 0) return;
    const [{ button, box }, { clientX: x, clientY: y }] = [pressed, finger];
    pressed = null;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return;
    event.preventDefault();
    button.click();
  }

  const listening = new AbortController();
  const { signal } = listening;
  area?.addEventListener("pointerdown", press, { signal });
  // The touch has become a scroll or a zoom.
  area?.addEventListener("pointercancel", () => (pressed = null), { signal });
  area?.addEventListener("touchend", lift, { signal });
  return () => listening.abort();
}
