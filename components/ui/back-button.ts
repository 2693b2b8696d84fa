// The browser's Back closes a dialog. Opening one adds a second history entry for the same page, and marks the first as
// covered. Back then lands on the covered entry, and is turned round. The second entry stays when the dialog closes,
// since removing it would race with any link that is followed meanwhile; a later Back passes over the covered one.

interface Marks {
  /** "first" if there is no entry before it to pass on to. */
  covered?: "first" | "later";
  covering?: boolean;
}

/** What Back does to each open dialog, the top one last. */
const dialogs: (() => void)[] = [];
let pageOfDialog = "";
let turningRound = false;

function marks(): Marks {
  return (history.state as Marks | null) ?? {};
}

function uncover(): void {
  if (marks().covered) history.replaceState({ ...marks(), covered: undefined }, "");
}

/** Hands Back to a dialog, until the returned function is called. */
export function takeBackButton(onBack: () => void): () => void {
  const state = marks();
  if (!state.covering && !state.covered) {
    history.replaceState({ ...state, covered: history.length > 1 ? "later" : "first" } satisfies Marks, "");
    history.pushState({ ...state, covering: true } satisfies Marks, "");
  }
  pageOfDialog = location.href;
  dialogs.push(onBack);
  return () => void dialogs.splice(dialogs.indexOf(onBack), 1);
}

function onTraverse(event: PopStateEvent): void {
  const { covered } = marks();
  const onBack = dialogs.at(-1);
  // The router is kept out of all that stays on this page.
  const returned = turningRound && location.href === pageOfDialog;
  if (returned || covered === "later" || (covered && onBack)) event.stopImmediatePropagation();
  turningRound = false;
  if (!covered) return;
  if (onBack) {
    turningRound = true;
    history.forward();
    onBack();
  } else {
    uncover();
    if (covered === "later") history.back();
  }
}

/** For as long as the app runs: a covered entry outlasts its dialog, and a reload. */
export function watchBackButton(): () => void {
  uncover();
  addEventListener("popstate", onTraverse, true);
  return () => removeEventListener("popstate", onTraverse, true);
}
