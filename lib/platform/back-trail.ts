// `history.length` also counts other sites and the entries ahead, so it cannot tell where a step back would lead.
// Each entry that a link of ours made is marked instead, and the mark outlasts a reload.

export interface BackTrail {
  /** The entry before this one is a screen of ours. */
  fromWithin?: boolean;
}

let followed: string | null = null;

/** Notes the whole address of a link that is being followed, or with null forgets it. */
export function noteLink(address: string | null): void {
  // A link to the page itself makes no new entry.
  followed = address === location.href ? null : address;
}

/** Marks the current entry, if the noted link led to it. */
export function markIfFollowed(): void {
  if (followed !== location.href) return;
  followed = null;
  history.replaceState({ ...(history.state as object | null), fromWithin: true } satisfies BackTrail, "");
}

export function cameFromWithin(): boolean {
  return (history.state as BackTrail | null)?.fromWithin === true;
}
