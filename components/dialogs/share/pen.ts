import { SUIT_PATHS } from "@/components/ui/suit";
import type { Suit } from "@/lib/hearts";
import { graphemes } from "@/lib/protocol";

export interface Lettering {
  face: "display" | "sans";
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** Text that is wider shrinks by up to two fifths, and is then cut short. */
  maxWidth?: number;
}

/** A canvas, with the few strokes that the result picture is made of. */
export interface Pen {
  context: CanvasRenderingContext2D;
  width: (text: string, lettering: Lettering) => number;
  /** `y` is the baseline. */
  write: (text: string, x: number, y: number, lettering: Lettering) => void;
  box: (x: number, y: number, width: number, height: number, radius: number, fill: string, edge?: string) => void;
  /** Centred on the point. */
  suit: (suit: Suit, x: number, y: number, size: number, colour: string, turn?: number) => void;
}

/** Null if the browser gives no canvas. */
export async function newPen(): Promise<Pen | null> {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return null;
  const style = getComputedStyle(document.documentElement);
  const faces = {
    display: `${style.getPropertyValue("--font-fraunces")}, Georgia, serif`,
    sans: `${style.getPropertyValue("--font-inter")}, system-ui, sans-serif`,
  };
  // A canvas does not wait for a font. If one fails to load, the fallback will do.
  await Promise.allSettled(Object.values(faces).map((face) => document.fonts.load(`600 16px ${face}`)));

  const width: Pen["width"] = (text, { face, size, weight = 600 }) => {
    context.font = `${weight} ${size}px ${faces[face]}`;
    return context.measureText(text).width;
  };
  return {
    context,
    width,
    write(text, x, y, { maxWidth = Infinity, ...wanted }) {
      const shrink = Math.min(1, Math.max(0.6, maxWidth / width(text, wanted)));
      const lettering = { ...wanted, size: Math.floor(wanted.size * shrink) };
      const letters = graphemes(text);
      let shown = text;
      while (width(shown, lettering) > maxWidth + 1 && letters.pop()) shown = `${letters.join("")}…`;
      context.fillStyle = lettering.colour;
      context.textAlign = lettering.align ?? "left";
      context.fillText(shown, x, y);
    },
    box(x, y, boxWidth, height, radius, fill, edge) {
      context.beginPath();
      context.roundRect(x, y, boxWidth, height, radius);
      context.fillStyle = fill;
      context.fill();
      if (edge === undefined) return;
      context.strokeStyle = edge;
      context.lineWidth = 2;
      context.stroke();
    },
    suit(suit, x, y, size, colour, turn = 0) {
      context.save();
      context.translate(x, y);
      context.rotate(turn);
      context.scale(size / 24, size / 24);
      context.translate(-12, -12);
      context.fillStyle = colour;
      context.fill(new Path2D(SUIT_PATHS[suit]));
      context.restore();
    },
  };
}
