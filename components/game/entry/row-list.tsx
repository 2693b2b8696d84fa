import clsx from "clsx";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { clickOnLift } from "./pad";

/** In px: how much of the next row shows beyond the active one, and how much of a row may be hidden without a mark. */
const [PEEK, SLACK] = [24, 10];

/** Marks the edges that have more rows beyond them, for `more-rows` in `globals.css`. */
function markEdges({ parentElement, scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
  const below = scrollHeight - clientHeight - scrollTop;
  parentElement?.setAttribute("data-more", clsx(scrollTop > SLACK && "above", below > SLACK && "below"));
}

interface RowListProps {
  /** The index of the row that is kept in view. */
  active: number;
  className?: string;
  /** A tap on a row, beside its buttons. */
  onChoose: (index: number) => void;
  children: ReactNode[];
}

/** The players' rows. If they do not fit, only they scroll: a page that did would take the pad from under the thumb. */
export function RowList({ active, className, onChoose, children }: RowListProps): ReactNode {
  const rows = useRef<HTMLUListElement>(null);
  const overflows = useRef(false);

  const reveal = useEffectEvent(() => {
    const [list, row] = [rows.current, rows.current?.children[active]];
    // Measuring forces a layout, which a tap is spared when every row shows.
    if (!overflows.current || !list || !(row instanceof HTMLElement)) return;
    const least = row.offsetTop + row.offsetHeight + PEEK - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop - PEEK);
  });
  useLayoutEffect(() => reveal(), [active]);
  useEffect(() => {
    const list = rows.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      overflows.current = list.scrollHeight > list.clientHeight;
      reveal();
      markEdges(list);
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [children.length]);

  /** A tap on an edge's arrow goes to the rows beyond it, and never to a button that it half hides. */
  function turn({ target, currentTarget, nativeEvent }: MouseEvent): void {
    const list = rows.current;
    if (list && target === currentTarget)
      list.scrollTop += (list.clientHeight - 2 * PEEK) * (nativeEvent.offsetY > PEEK ? 1 : -1);
  }

  function choose({ target, currentTarget }: MouseEvent): void {
    const row = [...currentTarget.children].findIndex((child) => child.contains(target as Node));
    if (row >= 0 && !(target as Element).closest("button")) onChoose(row);
  }

  return (
    <div
      ref={clickOnLift}
      onClick={turn}
      className="more-rows relative flex min-h-[6.5rem] flex-col flat:col-start-1 flat:row-span-2 flat:row-start-1 flat:contain-size"
    >
      <ul
        ref={rows}
        onClick={choose}
        onScroll={(event) => markEdges(event.currentTarget)}
        className={clsx(
          "relative -m-px grid auto-rows-[minmax(min-content,var(--row))] gap-[6px] overflow-y-auto overscroll-contain p-px in-data-crowded:gap-[3px] short:gap-[4px]",
          className,
        )}
      >
        {children}
      </ul>
    </div>
  );
}
