import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

/** Keeps one row of a list in view. Only the list moves: scrolling the page would take the pad from under the thumb. */
export function useRowInView(index: number): RefObject<HTMLUListElement | null> {
  const rows = useRef<HTMLUListElement>(null);
  const overflows = useRef(false);

  const reveal = useEffectEvent(() => {
    const [list, row] = [rows.current, rows.current?.children[index]];
    // Measuring forces a layout, which a tap is spared when every row shows.
    if (!overflows.current || !list || !(row instanceof HTMLElement)) return;
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop);
  });
  useLayoutEffect(() => reveal(), [index]);
  useEffect(() => {
    const list = rows.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      overflows.current = list.scrollHeight > list.clientHeight;
      reveal();
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, []);
  return rows;
}
