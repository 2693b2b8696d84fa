import type { PointerEvent, TouchEvent } from "react";

let lifted: HTMLElement | null = null;

/**
 * Handlers that click a button as the finger lifts from it. The browser would first play the touch back as mouse events,
 * and draw the button hovered and pressed, which on an old phone is a third of the wait. Any other touch is left to it.
 */
export const CLICK_ON_LIFT = {
  // A touch that became a scroll or a zoom is cancelled, and never comes up.
  onPointerUp({ target, pointerType, isPrimary, clientX: x, clientY: y }: PointerEvent): void {
    const button = (target as Element).closest("button");
    const box = button?.getBoundingClientRect();
    const onIt = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    // On a page that scrolls, only the browser knows whether the touch was meant to stop it.
    const still = document.documentElement.scrollHeight <= innerHeight;
    lifted = pointerType === "touch" && isPrimary && onIt && still ? button : null;
  },
  onTouchEnd(event: TouchEvent): void {
    const button = lifted;
    lifted = null;
    // Unless the browser's own click can be called off, the tap would count twice. Two fingers are no tap.
    if (!button || !event.cancelable || event.touches.length > 0) return;
    event.preventDefault();
    // As a mouse press would, so that a keyboard can take over.
    button.closest<HTMLElement>("[data-landing]")?.focus({ preventScroll: true });
    button.click();
  },
};
