import { at, range } from "@/lib/lists";
import type { Canvas, Lettering } from "./canvas";
import {
  type Block,
  drawHand,
  drawQueen,
  drawRays,
  type Hand,
  MIDDLE,
  ON_CLOTH,
  PAPER,
  type Person,
  WIDTH,
} from "./parts";

/** The large part of a poster. */
export type Art =
  | ({ kind: "hand" } & Hand)
  | { kind: "figure"; figure: string; unit: string }
  | { kind: "moon" }
  | { kind: "queen"; index: string }
  | { kind: "duel"; left: Person; right: Person; ahead: number; behind: number }
  /** How far behind the leader someone lay after each deal. */
  | { kind: "comeback"; gaps: readonly number[] }
  /** A rank is null before the player's first game. */
  | {
      kind: "race";
      months: readonly string[];
      lines: readonly { person: Person; name: string; ranks: (number | null)[]; bold: boolean }[];
    };

type Of<Kind> = Extract<Art, { kind: Kind }>;

/** The dark theme's player colours, which show on any cloth. */
const BRIGHT = [
  "#6cb0ff",
  "#ffa94d",
  "#3fcf9c",
  "#d49aff",
  "#4fd0e6",
  "#ff8fbf",
  "#cfc955",
  "#aab6cf",
  "#ff6f61",
  "#f2e3c6",
];
export const brightColour = ({ colour }: Person): string => at(BRIGHT, colour);

const MOON = "M11 1.5A10.5 10.5 0 1 0 22.3 15 9.4 9.4 0 0 1 11 1.5Z";
const STAR = "M12 0c1 8 4 11 12 12-8 1-11 4-12 12-1-8-4-11-12-12 8-1 11-4 12-12Z";
const FIGURE: Lettering = { face: "display", size: 300, colour: ON_CLOTH.gold, align: "center", maxWidth: 860 };

/** Points in an even scatter to either side of the middle, the same every time. */
function scatter(
  count: number,
  top: number,
  height: number,
  clear: number,
  reach: number,
): { x: number; y: number; lot: number }[] {
  return range(count).map((index) => ({
    x: MIDDLE + (index % 2 ? 1 : -1) * (clear + ((index * 0.7549 + 0.2) % 1) * (reach - clear)),
    y: top + ((index * 0.5698 + 0.1) % 1) * height,
    lot: (index * 0.618) % 1,
  }));
}

/** A line through the points that runs level at each of them. */
function trace({ context }: Canvas, points: readonly (readonly [number, number])[]): void {
  context.beginPath();
  points.forEach(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, y];
    context.bezierCurveTo((fromX + x) / 2, fromY, (fromX + x) / 2, y, x, y);
  });
}

function stroke({ context }: Canvas, colour: string, lineWidth: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth, lineCap: "round", lineJoin: "round" });
  context.stroke();
}

function drawWinners(canvas: Canvas, hand: Hand, top: number): void {
  drawRays(canvas, MIDDLE, top + 220, 470);
  for (const [index, { x, y, lot }] of scatter(hand.crowned ? 16 : 0, top + 20, 400, 190, 430).entries()) {
    const suit = at(["H", "S", "D", "C", "S"] as const, index % 5);
    canvas.suit(suit, x, y, 20 + 24 * lot, index % 3 ? ON_CLOTH.gold : ON_CLOTH.quiet, 2 * lot - 1);
  }
  drawHand(canvas, hand, MIDDLE, top + 220, hand.people.length > 2 ? 230 : 270);
}

function drawMoon(canvas: Canvas, top: number): void {
  for (const { x, y, lot } of scatter(22, top, 340, 170, 320)) canvas.shape(STAR, x, y, 8 + 34 * lot ** 3, "#f2d27d");
  canvas.context.save();
  Object.assign(canvas.context, { shadowColor: "#f2d27db0", shadowBlur: 90 });
  canvas.shape(MOON, MIDDLE, top + 170, 330, "#f2d27d");
  canvas.context.restore();
}

function drawDuel(canvas: Canvas, { left, right, ahead, behind }: Of<"duel">, top: number): void {
  drawRays(canvas, MIDDLE, top + 200, 440);
  drawHand(canvas, { people: [left], index: "", crowned: ahead > behind }, 225, top + 200, 220, -0.14);
  drawHand(canvas, { people: [right], index: "", crowned: behind > ahead }, WIDTH - 225, top + 200, 220, 0.14);
  canvas.write(`${ahead}–${behind}`, MIDDLE, top + 245, { ...FIGURE, size: 140, maxWidth: 340 });
  const cut = Math.min(790, Math.max(30, (820 * ahead) / (ahead + behind)));
  canvas.box(130, top + 430, cut - 4, 26, 13, brightColour(left));
  canvas.box(
    134 + cut,
    top + 430,
    816 - cut,
    26,
    13,
    left.colour === right.colour ? ON_CLOTH.quiet : brightColour(right),
  );
  canvas.box(MIDDLE - 2, top + 418, 4, 50, 2, ON_CLOTH.text);
}

function drawComeback(canvas: Canvas, { gaps }: Of<"comeback">, top: number): void {
  const { context } = canvas;
  const [deepest, level] = [Math.max(...gaps), top + 70];
  const points = [0, ...gaps].map(
    (gap, step) => [140 + (800 * step) / gaps.length, level + (300 * gap) / deepest] as const,
  );
  const shade = context.createLinearGradient(0, level, 0, level + 300);
  shade.addColorStop(0, `${ON_CLOTH.gold}08`);
  shade.addColorStop(1, `${ON_CLOTH.gold}70`);
  canvas.box(110, level - 1, 860, 2, 0, "#fffdf855");
  trace(canvas, points);
  context.fillStyle = shade;
  context.fill();
  stroke(canvas, ON_CLOTH.gold, 9);
  for (const [x, y] of gaps.length < 25 ? points : []) canvas.disc(x, y, 9, ON_CLOTH.text);
  const [x, y] = at(points, 1 + gaps.indexOf(deepest));
  canvas.disc(x, y, 17, ON_CLOTH.text);
  canvas.write(`−${deepest}`, Math.min(880, Math.max(200, x)), y + 118, { ...FIGURE, size: 110 });
  canvas.shape(STAR, 940, level, 96, ON_CLOTH.text);
}

const RACE_ROW = 96;

/** Those below the lowest row run along the foot of the chart. */
function drawRace(canvas: Canvas, { months, lines }: Of<"race">, top: number, rows: number): void {
  const x = (month: number): number => 160 + (560 * month) / (months.length - 1);
  const y = (rank: number): number => top + 50 + (Math.min(rank, rows + 0.6) - 1) * RACE_ROW;
  const small = {
    face: "sans",
    size: months.length > 8 ? 21 : 28,
    weight: 500,
    colour: ON_CLOTH.quiet,
    align: "center",
  } as const;
  for (const rank of range(rows).map((row) => row + 1)) {
    canvas.box(140, y(rank) - 1, 600, 2, 0, ON_CLOTH.faint);
    canvas.write(String(rank), 104, y(rank) + 13, {
      ...FIGURE,
      size: 38,
      colour: rank === 1 ? ON_CLOTH.gold : ON_CLOTH.quiet,
    });
  }
  months.forEach((month, index) => canvas.write(month, x(index), y(rows) + 108, small));
  for (const { person, ranks, bold } of [...lines].sort((a, b) => Number(a.bold) - Number(b.bold))) {
    const points = ranks.flatMap((rank, month) => (rank === null ? [] : [[x(month), y(rank)] as const]));
    trace(canvas, points);
    if (bold) stroke(canvas, "#00000040", 22);
    stroke(canvas, brightColour(person) + (bold ? "" : "b0"), bold ? 13 : 5);
    for (const point of points) canvas.disc(...point, bold ? 13 : 7, brightColour(person));
  }
  // Those who are level stand under each other, so that every name can be read.
  lines.forEach(({ person, name, bold }, index) => {
    const middle = y(index < rows ? index + 1 : Infinity);
    canvas.disc(778, middle, 27, brightColour(person));
    canvas.write(person.initials, 778, middle + 9, {
      ...small,
      size: 25,
      weight: 700,
      colour: PAPER.ink,
      maxWidth: 44,
    });
    canvas.write(name, 818, middle + 12, {
      face: "sans",
      size: 33,
      weight: bold ? 800 : 500,
      colour: ON_CLOTH.text,
      maxWidth: 195,
    });
  });
}

export const MOST_RACERS = 6;

export function artBlock(canvas: Canvas, art: Art): Block {
  switch (art.kind) {
    case "hand":
      return { height: 460, draw: (top) => drawWinners(canvas, art, top) };
    case "figure":
      return {
        height: 350,
        draw(top) {
          drawRays(canvas, MIDDLE, top + 140, 400);
          canvas.write(art.figure, MIDDLE, top + 240, FIGURE);
          canvas.write(art.unit, MIDDLE, top + 310, { ...FIGURE, size: 48 });
        },
      };
    case "moon":
      return { height: 380, draw: (top) => drawMoon(canvas, top) };
    case "queen":
      return {
        height: 400,
        draw(top) {
          drawRays(canvas, MIDDLE, top + 190, 430);
          drawQueen(canvas, art.index, MIDDLE, top + 190, 240);
        },
      };
    case "duel":
      return { height: 520, draw: (top) => drawDuel(canvas, art, top) };
    case "comeback":
      return { height: 540, draw: (top) => drawComeback(canvas, art, top) };
    case "race": {
      const rows = Math.min(art.lines.length, MOST_RACERS);
      return { height: rows * RACE_ROW + 110, draw: (top) => drawRace(canvas, art, top, rows) };
    }
  }
}
