import { ChevronLeft, ChevronRight, ScrollText } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { entryState, keepInEntry, useAddresses } from "@/components/features/history/navigation";
import { paint } from "@/components/features/share/pictures/canvas";
import { posterLines, posterPicture } from "@/components/features/share/pictures/poster";
import { ShareButton } from "@/components/features/share/share-button";
import { ButtonRow } from "@/components/features/share/use-sending";
import { IconButton, LinkButton } from "@/components/ui/button";
import { useText } from "@/lib/i18n/use-text";
import type { ReviewCard } from "./cards";
import { reviewText } from "./messages";

/** The picture that is shared, over the same in words. Those show if it cannot be drawn. */
function Card({ card, name }: { card: ReviewCard; name: string }): ReactNode {
  const text = useText(reviewText);
  const to = useAddresses();
  const title = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [undrawn, setUndrawn] = useState(false);
  useEffect(() => {
    if (!canvas.current) return;
    paint(posterPicture(card), canvas.current).then(
      (drawn) => setUndrawn(!drawn),
      () => setUndrawn(true),
    );
  }, [card]);
  return (
    <li className="relative flex shrink-0 snap-center flex-col gap-2 max-md:w-(--card)">
      <canvas
        ref={canvas}
        aria-hidden
        hidden={undrawn}
        className="aspect-4/5 w-full rounded-2xl bg-felt shadow-md shadow-black/25"
      />
      <div className={undrawn ? "flex-1 rounded-2xl felt p-4 text-center" : "sr-only"}>
        <h2 id={title} className="display text-xl">
          {card.title}
        </h2>
        {posterLines(card).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <ButtonRow>
        <ShareButton title={text.share} describedBy={title} name={`${name}-${card.key}`} words={() => card} />
        {card.game && (
          <LinkButton icon={ScrollText} aria-describedby={title} href={to.game(card.game)}>
            {text.toGame}
          </LinkButton>
        )}
      </ButtonRow>
    </li>
  );
}

/** Cards to swipe through. A wide screen lays them all out. `name` begins their files' names. */
export function Deck({ cards, name }: { cards: readonly ReviewCard[]; name: string }): ReactNode {
  const text = useText(reviewText);
  const list = useRef<HTMLOListElement>(null);
  const [shown, setShown] = useState(0);
  useEffect(() => void list.current?.scrollTo({ left: entryState().deckPlace ?? 0, behavior: "instant" }), []);
  const stepOf = ({ scrollWidth, clientWidth }: HTMLElement): number =>
    (scrollWidth - clientWidth) / Math.max(cards.length - 1, 1);
  const turn = (by: number): void => list.current?.scrollTo({ left: (shown + by) * stepOf(list.current) });
  return (
    <div className="flex flex-col [--card:min(84vw,max(15rem,(100dvh-235px)*0.8))]">
      <ol
        ref={list}
        data-scrolls
        // Back from a game finds its card.
        onClickCapture={({ currentTarget, target }) =>
          (target as Element).closest("a") && keepInEntry({ deckPlace: currentTarget.scrollLeft })
        }
        aria-label={text.cards}
        onScroll={({ currentTarget }) => setShown(Math.round(currentTarget.scrollLeft / stepOf(currentTarget)) || 0)}
        className="flex snap-x snap-mandatory [scrollbar-width:none] gap-[10px] pb-1 motion-safe:scroll-smooth max-md:-mx-[12px] max-md:overflow-x-auto max-md:px-[calc(50vw-var(--card)/2)] md:grid md:grid-cols-2 md:gap-5 lg:grid-cols-3"
      >
        {cards.map((card) => (
          <Card key={card.key} card={card} name={name} />
        ))}
      </ol>
      {cards.length > 1 && (
        <div className="flex items-center justify-center gap-2 text-sm text-muted tabular-nums md:hidden">
          <IconButton
            data-repeats
            icon={ChevronLeft}
            label={text.previous}
            disabled={shown === 0}
            onClick={() => turn(-1)}
          />
          <p role="status">{text.position(shown + 1, cards.length)}</p>
          <IconButton
            data-repeats
            icon={ChevronRight}
            label={text.next}
            disabled={shown >= cards.length - 1}
            onClick={() => turn(1)}
          />
        </div>
      )}
    </div>
  );
}
