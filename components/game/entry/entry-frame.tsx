import clsx from "clsx";
import type { ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { EntryProps, EntryView } from "./entry-view";
import { useKeyboard } from "./keyboard";
import { entryText } from "./messages";
import { clickOnLift } from "./pad";
import { RowList } from "./row-list";
import { SaveBar } from "./save-bar";

export const loadMoonPanel = (): Promise<typeof import("./moon-panel")> => import("./moon-panel");
const MoonPanel = onDemand(async () => (await loadMoonPanel()).MoonPanel);

/** By the number of players: how the screen's height is shared between the reminder and the rows. */
const HEIGHTS: Record<number, string> = {
  2: "[--banner:22dvh] [--row:12dvh]",
  3: "[--banner:18dvh] [--row:10.5dvh]",
  4: "[--banner:clamp(106px,15.5dvh,136px)] [--row:clamp(57px,9.4dvh,80px)]",
  5: "[--banner:clamp(106px,15dvh,136px)] [--row:clamp(48px,7.8dvh,68px)]",
};
const CROWDED_HEIGHTS = "[--banner:clamp(90px,13dvh,136px)] [--row:clamp(48px,7.2dvh,62px)]";
const FULL_HEIGHTS = "[--banner:clamp(86px,12.5dvh,136px)] [--row:clamp(44px,6.4dvh,62px)] flat:[--row:15dvh]";

interface EntryFrameProps extends Pick<EntryProps, "saveLabel" | "onSave" | "side" | "banner" | "problem" | "note"> {
  view: EntryView;
  /** Stands in the banner's place, above any moon. */
  question?: ReactNode;
  rows: ReactNode[];
  rowsClass?: string;
  /** Whose number the pad takes and what the app has worked out, and the choice of pad. */
  heading: { text: ReactNode; actions: ReactNode };
  pad: ReactNode;
  /** What the save button says for as long as the deal cannot have happened. */
  missing: string;
  /** Whether there is nothing to clear. */
  empty: boolean;
  keysHelp: string;
  onKey: (event: KeyboardEvent) => boolean;
}

/** What every pad has around it: a row for each player above, and the save button below. */
export function EntryFrame({ view, problem, question, onSave, ...parts }: EntryFrameProps): ReactNode {
  const text = useText(entryText);
  const { position, draft, reading, onTap } = view;
  const { seating } = position;
  const { moon, whole } = reading;
  const heading = parts.note ?? parts.heading;
  const banner = !problem && !question && !moon && parts.banner;

  function save(): void {
    if (whole) onSave(whole.deal);
  }
  const root = useKeyboard(parts.onKey, save);

  return (
    <section
      ref={root}
      aria-label={text.entry}
      tabIndex={-1}
      data-takes-focus
      data-crowded={seating.length > 4 || undefined}
      onMouseDown={(event) => {
        // A clicked button would keep the focus, and Enter would press it again instead of saving.
        event.preventDefault();
        root.current?.focus({ preventScroll: true });
      }}
      className={clsx(
        "flex min-h-0 flex-1 flex-col outline-none flat:grid flat:grid-cols-2 flat:grid-rows-[minmax(min-content,1fr)_max-content] flat:gap-x-[14px]",
        HEIGHTS[seating.length] ?? (seating.length > 8 ? FULL_HEIGHTS : CROWDED_HEIGHTS),
      )}
    >
      {(problem || question || moon || banner) && (
        // A notice takes its room from the banner, and never from the totals.
        <div
          data-compact
          className="mb-[6px] flex min-h-(--banner) shrink-0 flex-col gap-[4px] contain-content short:mb-[4px] short:min-h-[82px] flat:col-start-2 flat:mb-0 flat:min-h-min! squeezed:min-h-0!"
        >
          {problem}
          {question}
          {moon && <MoonPanel {...view} moon={moon} scored={whole?.scored.moon ?? null} />}
          {banner}
        </div>
      )}
      <RowList
        active={seating.indexOf(draft.active)}
        className={parts.rowsClass}
        onChoose={(row) => onTap({ type: "choose", place: at(seating, row) })}
      >
        {parts.rows}
      </RowList>
      <div ref={clickOnLift} className="mt-auto flat:col-start-2 flat:row-start-2">
        <div className="mb-px flex min-h-[44px] flex-wrap items-center justify-end gap-x-[6px] pl-[4px]">
          <p
            aria-live="polite"
            className={clsx(
              "min-w-0 flex-[1_1_6rem] text-[0.8125rem] leading-[1.1] text-muted",
              parts.note && "max-h-[4.4em] overflow-clip",
            )}
          >
            {heading.text}
          </p>
          {heading.actions}
        </div>
        {parts.pad}
        <SaveBar
          label={parts.saveLabel}
          missing={whole ? null : moon ? text.chooseMoon : parts.missing}
          side={parts.side}
          empty={parts.empty}
          onSave={save}
          onTap={onTap}
        />
        <p className="mt-2 hidden text-center text-xs text-muted md:pointer-fine:[@media(min-height:700px)]:block">
          {parts.keysHelp}
        </p>
      </div>
    </section>
  );
}
