import { solidColour } from "@/components/scores/colours";
import { range } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import type { Canvas } from "./canvas";

// What the pictures have in common. Their colours ignore the phone's theme: they are for other people's screens.

export const WIDTH = 1080;
export const MIDDLE = WIDTH / 2;

export const PAPER = { ground: "#f6f1e7", card: "#fffdf8", line: "#e2d9c6", ink: "#1d1a16", muted: "#655c4f" };
export const ON_CLOTH = { text: "#fffdf8", quiet: "#fffdf8c4", faint: "#fffdf824", gold: "#e9c46a" };
export const HEART = "#b91c2e";

/** Under the lamp, and at the edge. */
const CLOTHS = {
  felt: ["#24694f", "#0e3025"],
  night: ["#2a3578", "#0d1130"],
  wine: ["#8e1c2f", "#3c0a14"],
  ink: ["#413a36", "#121010"],
  sea: ["#116a7c", "#062b35"],
  plum: ["#5b3282", "#221036"],
  leather: ["#8d4a16", "#381b06"],
} as const;
export type Cloth = keyof typeof CLOTHS;

const CROWN = "M2 7l5.2 4.6L12 3.5l4.8 8.1L22 7l-2.2 11H4.2ZM4.5 19.3h15v2.2h-15Z";

export function drawCloth(canvas: Canvas, cloth: Cloth, height: number): void {
  const { context } = canvas;
  const light = context.createRadialGradient(MIDDLE, height * 0.3, 0, MIDDLE, height * 0.3, 420 + height * 0.45);
  CLOTHS[cloth].forEach((colour, stop) => light.addColorStop(stop, colour));
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, height);
  canvas.suit("H", 50, 110, 340, "#ffffff0a", -0.3);
  canvas.suit("S", WIDTH - 50, height - 150, 380, "#ffffff0a", 0.3);
}

/** Light that fans out from a point, and fades by `radius`. */
export function drawRays({ context, around }: Canvas, x: number, y: number, radius: number): void {
  around(x, y, 0, () => {
    const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    // The middle stays clear for a figure.
    light.addColorStop(0.2, `${ON_CLOTH.gold}00`);
    light.addColorStop(0.5, `${ON_CLOTH.gold}30`);
    light.addColorStop(1, `${ON_CLOTH.gold}00`);
    context.fillStyle = light;
    context.beginPath();
    for (const ray of range(20)) {
      context.moveTo(0, 0);
      context.arc(0, 0, radius, (ray * Math.PI) / 10 - 0.075, (ray * Math.PI) / 10 + 0.075);
    }
    context.fill();
  });
}

export type Person = Pick<Seat, "name" | "initials" | "colour">;

/** A player's initials on their colour. */
export function drawDot(canvas: Canvas, { initials, colour }: Person, x: number, y: number, radius: number): void {
  canvas.disc(x, y, radius, solidColour(colour));
  const lettering = {
    face: "sans",
    size: radius,
    colour: PAPER.card,
    align: "center",
    maxWidth: 1.7 * radius,
  } as const;
  canvas.write(initials, x, y + 0.35 * radius, lettering);
}

interface Face {
  /** What stands in the corners. */
  index: string;
  suit: "H" | "S";
  colour: string;
  crowned?: boolean;
}

/** A playing card around the origin, with its middle left empty. */
function drawCard(canvas: Canvas, width: number, { index, suit, colour, crowned }: Face): void {
  const { context } = canvas;
  const unit = width / 5;
  context.save();
  Object.assign(context, { shadowColor: "#00000073", shadowBlur: unit, shadowOffsetY: unit / 3 });
  canvas.box(-2.5 * unit, -3.5 * unit, width, 7 * unit, 0.45 * unit, PAPER.card);
  context.restore();
  for (const turn of [0, Math.PI]) {
    canvas.around(0, 0, turn, () => {
      const lettering = { face: "display", size: 0.95 * unit, colour, align: "center", maxWidth: unit } as const;
      canvas.write(index, -1.85 * unit, -2.45 * unit, lettering);
      canvas.suit(suit, -1.85 * unit, (index ? -1.95 : -2.85) * unit, 0.62 * unit, suit === "H" ? HEART : colour);
    });
  }
  if (crowned) canvas.shape(CROWN, 0, -2.35 * unit, 1.45 * unit, "#c8961e");
}

export interface Hand {
  people: readonly Person[];
  index: string;
  crowned: boolean;
}

const MOST_CARDS = 4;

/** Players as playing cards, fanned out around the point. */
export function drawHand(
  canvas: Canvas,
  { people, ...face }: Hand,
  x: number,
  y: number,
  width: number,
  tilt = -0.07,
): void {
  const shown = people.slice(0, MOST_CARDS);
  const unit = width / 5;
  for (const [at, { initials, colour: own }] of shown.entries()) {
    const offset = at - (shown.length - 1) / 2;
    const colour = solidColour(own);
    const step = shown.length > 3 ? 0.68 : 0.84;
    canvas.around(
      x + offset * step * width,
      y + offset ** 2 * 0.3 * unit,
      shown.length > 1 ? offset * 0.14 : tilt,
      () => {
        drawCard(canvas, width, { ...face, suit: "H", colour });
        canvas.disc(0, 0, 1.55 * unit, `${colour}55`);
        canvas.disc(0, 0, 1.45 * unit, PAPER.card);
        canvas.disc(0, 0, 1.45 * unit, `${colour}1a`);
        const size = (initials.length > 1 ? 1.3 : 1.7) * unit;
        canvas.write(initials, 0, 0.35 * size, {
          face: "display",
          size,
          colour,
          align: "center",
          maxWidth: 2.4 * unit,
        });
      },
    );
  }
}

/** The queen of spades. `index` is her letter. */
export function drawQueen(canvas: Canvas, index: string, x: number, y: number, width: number): void {
  canvas.around(x, y, 0.08, () => {
    drawCard(canvas, width, { index, suit: "S", colour: PAPER.ink });
    canvas.suit("S", 0, 0.1 * width, 0.62 * width, PAPER.ink);
    canvas.shape(CROWN, 0, -0.34 * width, 0.32 * width, "#c8961e");
  });
}

/** The app's name, between two suits. */
export function drawSignature(canvas: Canvas, y: number, onCloth: boolean): void {
  const colour = onCloth ? ON_CLOTH.quiet : PAPER.muted;
  canvas.write("Svarta Maja", MIDDLE, y + 10, { face: "display", size: 32, colour, align: "center" });
  canvas.suit("S", MIDDLE - 120, y, 22, onCloth ? ON_CLOTH.gold : PAPER.ink);
  canvas.suit("H", MIDDLE + 120, y, 22, onCloth ? ON_CLOTH.gold : HEART);
}

/** A piece of a picture. Pieces are stacked, so each knows only its own height. */
export interface Block {
  height: number;
  draw: (top: number) => void;
}

export function drawStack(blocks: readonly Block[], top: number): void {
  for (const { height, draw } of blocks) {
    draw(top);
    top += height;
  }
}

/** Centred text, on as many lines as it takes up to `most`. */
export function paragraph(
  canvas: Canvas,
  text: string,
  face: "display" | "sans",
  size: number,
  colour: string,
  most = 2,
): Block {
  const full = { face, size, colour, weight: face === "sans" ? 500 : 600, align: "center", maxWidth: 900 } as const;
  // A long headline is set smaller rather than cut.
  const small = face === "display" && canvas.width(text, full) > 1.25 * full.maxWidth;
  const lettering = small ? { ...full, size: Math.round(0.62 * size) } : full;
  const lines = canvas.lines(text, lettering, face === "display" && !small ? 1 : most);
  const leading = Math.round(lettering.size * (face === "sans" ? 1.38 : 1.2));
  return {
    height: lines.length * leading,
    draw: (top) => lines.forEach((line, row) => canvas.write(line, MIDDLE, top + (row + 0.76) * leading, lettering)),
  };
}

export const gap = (height: number): Block => ({ height, draw: () => {} });
