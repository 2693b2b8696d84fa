import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { entryState, type EntryState, keepInEntry } from "@/components/features/history/navigation";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { useMedia } from "@/lib/platform/use-media";
import { eveningKey } from "@/lib/records";
import type { FoundEvening } from "@/lib/stats/filter";
import { EveningCard, MOST_ROWS } from "./evening-card";
import { useHistory } from "./use-history";

/** Each rest is a call of `replaceState`, which Safari rations. */
const SCROLL_REST_MS = 700;
const GAP = 12;

function guessHeight({ found }: FoundEvening): number {
  return 140 + 44 * Math.min(found.length, MOST_ROWS);
}

/**
 * Notes which evening is at the top, in this entry of the browser's history. A number of pixels would not do:
 * the heights above it are guesses, and games can come and go before the reader is back.
 */
function keepPlace(list: HTMLElement): () => void {
  const address = location.pathname;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (!list.isConnected || location.pathname !== address) return;
    const first = [...list.querySelectorAll("li")].find((item) => item.getBoundingClientRect().bottom > 0);
    const night = scrollY > 0 ? first?.dataset.night : undefined;
    keepInEntry({
      listPlace: first && night !== undefined ? { night, top: first.getBoundingClientRect().top } : undefined,
    });
  }

  const stop = new AbortController();
  const options = { capture: true, passive: true, signal: stop.signal };
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SCROLL_REST_MS);
  }
  addEventListener("scroll", saveSoon, options);
  addEventListener("click", save, options);
  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}

/** Only the evenings near the window are in the page. */
export function EveningList({ evenings }: { evenings: readonly FoundEvening[] }): ReactNode {
  const text = useText(statisticsText);
  const { complete } = useHistory();
  const lanes = 1 + Number(useMedia("(min-width: 48rem)")) + Number(useMedia("(min-width: 80rem)"));
  const list = useRef<HTMLOListElement>(null);
  const [margin, setMargin] = useState<number | null>(null);
  // Set until the list has been scrolled there.
  const [place, setPlace] = useState<EntryState["listPlace"]>();

  const virtualizer = useWindowVirtualizer({
    count: evenings.length,
    estimateSize: (index) => guessHeight(at(evenings, index)),
    getItemKey: useCallback((index: number) => eveningKey(at(evenings, index)) ?? "", [evenings]),
    gap: GAP,
    lanes,
    overscan: 2,
    scrollMargin: margin ?? 0,
    scrollPaddingStart: place?.top ?? 0,
  });

  // What stands above the list can change height at any render.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => setMargin(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));

  useLayoutEffect(() => {
    if (!place || margin === null) return;
    // An evening that has gone gives its place to the next older one.
    const index = evenings.findIndex((evening) => (eveningKey(evening) ?? "") <= place.night);
    if (index < 0 && !complete) return;
    let superseded = false;
    virtualizer.scrollToIndex(index < 0 ? evenings.length - 1 : index, {
      align: "start",
      onSettled: () => superseded || setPlace(undefined),
    });
    return () => void (superseded = true);
  }, [place, margin, evenings, complete, virtualizer]);

  useEffect(() => (!place && list.current ? keepPlace(list.current) : undefined), [place]);

  // While a screen renders, the browser is still at the entry before it.
  useLayoutEffect(() => {
    function recall(): void {
      const { listPlace } = entryState();
      if (!listPlace) scrollTo(0, 0);
      setPlace(listPlace);
    }
    function recallIfStill(): void {
      if (location.pathname === address && !/[?&](evening|game)=/.test(location.search)) recall();
    }
    const address = location.pathname;
    recall();
    history.scrollRestoration = "manual";
    addEventListener("popstate", recallIfStill);
    return () => {
      history.scrollRestoration = "auto";
      removeEventListener("popstate", recallIfStill);
    };
  }, []);

  return (
    <ol ref={list} aria-label={text.evenings} className="relative" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ key, index, start, lane }) => (
        <li
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          data-night={key}
          aria-posinset={index + 1}
          aria-setsize={complete ? evenings.length : -1}
          className="absolute"
          style={{
            top: start - (margin ?? 0),
            left: `calc((100% + ${GAP}px) / ${lanes} * ${lane})`,
            width: `calc((100% + ${GAP}px) / ${lanes} - ${GAP}px)`,
          }}
        >
          <EveningCard evening={at(evenings, index)} />
        </li>
      ))}
    </ol>
  );
}
