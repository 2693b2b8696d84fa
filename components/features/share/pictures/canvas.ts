import { SUIT_PATHS } from "@/components/ui/suit-icon";
import type { Suit } from "@/lib/hearts";
import { graphemes } from "@/lib/names";

export interface Lettering {
  face: "display" | "sans";
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** Text that is wider shrinks by up to two fifths, and is then cut short. */
  maxWidth?: number;
}

/** A canvas, with the few strokes that every picture is made of. */
export interface Canvas {
  context: CanvasRenderingContext2D;
  width: (text: string, lettering: Lettering) => number;
  /** `y` is the baseline. */
  write: (text: string, x: number, y: number, lettering: Lettering) => void;
  /** The text in lines of about equal length, as few as fit `maxWidth` and no more than `most`. */
  lines: (text: string, lettering: Lettering, most: number) => string[];
  box: (x: number, y: number, width: number, height: number, radius: number, fill: string, edge?: string) => void;
  disc: (x: number, y: number, radius: number, fill: string) => void;
  /** A path on a 24 by 24 grid, centred on the point. */
  shape: (path: string, x: number, y: number, size: number, colour: string, turn?: number) => void;
  suit: (suit: Suit, x: number, y: number, size: number, colour: string, turn?: number) => void;
  /** Draws with the origin moved to the point, and turned. */
  around: (x: number, y: number, turn: number, draw: () => void) => void;
}

/** Sizes the canvas, and draws on it. */
export type Picture = (canvas: Canvas) => void;

function canvasOf(context: CanvasRenderingContext2D, faces: Record<Lettering["face"], string>): Canvas {
  const width: Canvas["width"] = (text, { face, size, weight = 600 }) => {
    context.font = `${weight} ${size}px ${faces[face]}`;
    return context.measureText(text).width;
  };
  const box: Canvas["box"] = (x, y, boxWidth, height, radius, fill, edge) => {
    context.beginPath();
    context.roundRect(x, y, boxWidth, height, radius);
    context.fillStyle = fill;
    context.fill();
    if (edge === undefined) return;
    context.strokeStyle = edge;
    context.lineWidth = 2;
    context.stroke();
  };
  const around: Canvas["around"] = (x, y, turn, draw) => {
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    draw();
    context.restore();
  };
  const shape: Canvas["shape"] = (path, x, y, size, colour, turn = 0) =>
    around(x, y, turn, () => {
      context.scale(size / 24, size / 24);
      context.translate(-12, -12);
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    });

  return {
    context,
    width,
    box,
    around,
    shape,
    suit: (suit, ...rest) => shape(SUIT_PATHS[suit], ...rest),
    disc: (x, y, radius, fill) => box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill),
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
    lines(text, lettering, most) {
      const whole = width(text, lettering);
      const count = Math.min(most, Math.ceil(whole / (lettering.maxWidth ?? Infinity)));
      const lines: string[][] = Array.from({ length: count }, () => []);
      let before = 0;
      // A word goes on the line that its middle falls in.
      for (const word of text.split(" ")) {
        const own = width(`${word} `, lettering);
        lines[Math.min(count - 1, Math.floor((count * (before + own / 2)) / whole))]?.push(word);
        before += own;
      }
      return lines.map((words) => words.join(" ")).filter(Boolean);
    },
  };
}

/** Draws a picture on the element. False if the browser cannot. */
export async function paint(picture: Picture, element: HTMLCanvasElement): Promise<boolean> {
  const context = element.getContext("2d");
  if (!context) return false;
  const style = getComputedStyle(document.documentElement);
  const faces = {
    display: `${style.getPropertyValue("--font-fraunces")}, Georgia, serif`,
    sans: `${style.getPropertyValue("--font-inter")}, system-ui, sans-serif`,
  };
  // A canvas does not wait for a font. If one fails to load, the fallback will do.
  await Promise.allSettled(Object.values(faces).map((face) => document.fonts.load(`600 16px ${face}`)));
  picture(canvasOf(context, faces));
  return true;
}

/** Null if the browser cannot draw it. */
export async function pngOf(picture: Picture): Promise<Blob | null> {
  const element = document.createElement("canvas");
  return (await paint(picture, element)) ? new Promise((resolve) => element.toBlob(resolve, "image/png")) : null;
}
