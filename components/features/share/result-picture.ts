import { chartGeometry, type Point } from "@/components/scores/charts/chart-geometry";
import { solidColour } from "@/components/scores/colours";
import type { ResultWords, Standing } from "@/components/scores/result-words";
import { shortNames } from "@/components/scores/seats";
import { scorersOf } from "@/components/scores/sheet/line-text";
import { SUIT_PATHS } from "@/components/ui/suit-icon";
import type { Suit } from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { at } from "@/lib/lists";
import { graphemes } from "@/lib/names";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";

interface Lettering {
  face: "display" | "sans";
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** Text that is wider shrinks by up to two fifths, and is then cut short. */
  maxWidth?: number;
}

/** A game's result, or a season's table. */
interface PictureWords extends Pick<ResultWords, "headline" | "day" | "facts"> {
  standings: (Omit<Standing, "rank" | "moons"> & { rank: number | string })[];
}

/** A canvas, with the few strokes that the result picture is made of. */
interface Canvas {
  context: CanvasRenderingContext2D;
  width: (text: string, lettering: Lettering) => number;
  /** `y` is the baseline. */
  write: (text: string, x: number, y: number, lettering: Lettering) => void;
  box: (x: number, y: number, width: number, height: number, radius: number, fill: string, edge?: string) => void;
  /** Centred on the point. */
  suit: (suit: Suit, x: number, y: number, size: number, colour: string, turn?: number) => void;
}

/** Null if the browser gives no canvas. */
async function newCanvas(): Promise<Canvas | null> {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return null;
  const style = getComputedStyle(document.documentElement);
  const faces = {
    display: `${style.getPropertyValue("--font-fraunces")}, Georgia, serif`,
    sans: `${style.getPropertyValue("--font-inter")}, system-ui, sans-serif`,
  };
  // A canvas does not wait for a font. If one fails to load, the fallback will do.
  await Promise.allSettled(Object.values(faces).map((face) => document.fonts.load(`600 16px ${face}`)));

  const width: Canvas["width"] = (text, { face, size, weight = 600 }) => {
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

// The light theme on the felt, whatever theme the phone has: the picture is for other people's screens.
const FELT = { light: "#1f5c49", dark: "#103529", text: "#fffdf8", quiet: "#c5d9cf", gold: "#e9c46a" };
const PAPER = { ground: "#f6f1e7", card: "#fffdf8", line: "#e2d9c6", ink: "#1d1a16", muted: "#655c4f" };
const WINNER = { ground: "#faeec6", edge: "#c9a23f" };
const HEART = "#b91c2e";
const INITIALS: Lettering = { face: "sans", size: 18, colour: PAPER.card, align: "center" };

const WIDTH = 1080;
const MARGIN = 56;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 370;
const ROW = 112;
const CHART = 390;
const FOOT = 96;
const GAP = 12;
const KEY = { across: 4, row: 48 };

/** Parted at the space nearest the middle, so that long names or a shared win leave room for the verb. */
function halves(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const [cut = 0] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return [text.slice(0, cut), text.slice(cut + 1)];
}

function drawHead(canvas: Canvas, { headline, day, facts }: PictureWords): void {
  const { context } = canvas;
  const middle = WIDTH / 2;
  const light = context.createRadialGradient(middle, 120, 0, middle, 120, 700);
  light.addColorStop(0, FELT.light);
  light.addColorStop(1, FELT.dark);
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, HEAD);
  canvas.suit("H", 60, 90, 300, "#ffffff0d", -0.3);
  canvas.suit("S", WIDTH - 60, HEAD - 110, 320, "#ffffff0d", 0.3);
  canvas.suit("S", middle, 84, 80, FELT.gold);

  const centred = { align: "center", maxWidth: INNER } as const;
  const small = { ...centred, face: "sans", size: 30, weight: 500 } as const;
  const large: Lettering = { ...centred, face: "display", size: 92, colour: FELT.text };
  if (canvas.width(headline, large) < 1.5 * INNER) canvas.write(headline, middle, 216, large);
  else
    for (const [row, half] of halves(headline).entries())
      canvas.write(half, middle, 176 + row * 54, { ...large, size: 48 });
  canvas.write(day, middle, 280, { ...small, size: 34, colour: FELT.gold });
  canvas.write(facts, middle, 326, { ...small, colour: FELT.quiet });
}

function drawStanding(
  canvas: Canvas,
  { seat, rank, total, won, feat }: PictureWords["standings"][number],
  top: number,
): void {
  const height = ROW - GAP;
  canvas.box(MARGIN, top, INNER, height, 26, won ? WINNER.ground : PAPER.card, won ? WINNER.edge : PAPER.line);
  canvas.box(MARGIN + 20, top + 20, 60, 60, 30, solidColour(seat.colour));
  canvas.write(String(rank), MARGIN + 50, top + 62, { face: "display", size: 36, colour: PAPER.card, align: "center" });

  const score: Lettering = { face: "display", size: 64, colour: PAPER.ink, align: "right" };
  canvas.write(total, WIDTH - MARGIN - 32, top + 72, score);
  const left = MARGIN + 104;
  const words = { face: "sans", maxWidth: INNER - 160 - canvas.width(total, score) } as const;
  canvas.write(seat.name, left, top + (feat ? 48 : 63), { ...words, size: 38, weight: 700, colour: PAPER.ink });
  canvas.write(feat, left, top + 80, { ...words, size: 25, weight: 400, colour: PAPER.muted });
}

/** Taller for a large table, so that every name has room beside it. */
function chartHeight({ seated }: GameState): number {
  return CHART + 44 * Math.max(seated.length - 6, 0);
}

function drawChart(canvas: Canvas, state: GameState, people: readonly Seat[], top: number): void {
  const { seats } = scorersOf(state, people);
  const height = chartHeight(state);
  const labelWidth = seats === people ? 160 : 240;
  const { context } = canvas;
  const { series, ticks } = chartGeometry(state, 30 / (height - 88));
  const x = (part: number): number => MARGIN + 104 + part * (INNER - 104 - 52 - labelWidth);
  const y = (part: number): number => top + 44 + part * (height - 88);
  function stroke(line: Point[], colour: string, width: number, dashes: number[] = []): void {
    context.beginPath();
    for (const point of line) context.lineTo(x(point.x), y(point.y));
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    context.setLineDash(dashes);
    context.stroke();
  }

  canvas.box(MARGIN, top, INNER, height, 26, PAPER.card, PAPER.line);
  for (const tick of ticks) {
    const across = [0, 1].map((end) => ({ x: end, y: tick.y }));
    stroke(across, tick.isTarget ? HEART : PAPER.line, 2, tick.isTarget ? [8, 10] : []);
    const colour = tick.isTarget ? HEART : PAPER.muted;
    canvas.write(points(tick.value), x(0) - 18, y(tick.y) + 8, {
      face: "sans",
      size: 24,
      weight: 500,
      colour,
      align: "right",
      maxWidth: 76,
    });
  }
  function disc(centre: Point, radius: number, colour: string): void {
    canvas.box(x(centre.x) - radius, y(centre.y) - radius, 2 * radius, 2 * radius, radius, colour);
  }

  const colourOf = (place: number): string => solidColour(at(seats, place).colour);
  for (const { place, stretches, labelY } of series)
    for (const stretch of stretches) stroke(stretch, colourOf(place), labelY === null ? 4 : 6);
  for (const { place, breaks } of series) {
    for (const point of breaks) {
      disc(point, 10, colourOf(place));
      disc(point, 5, PAPER.card);
    }
  }
  const names = shortNames(seats, 11);
  for (const { place, end, labelY } of series) {
    const colour = colourOf(place);
    disc(end, labelY === null ? 18 : 8, colour);
    if (labelY === null) {
      canvas.write(at(seats, place).initials, x(end.x), y(end.y) + 6, INITIALS);
    } else {
      stroke(
        [
          { x: 1, y: end.y },
          { x: 1.045, y: labelY },
        ],
        colour,
        3,
        [1, 7],
      );
      canvas.write(at(names, place), x(1) + 38, y(labelY) + 9, {
        face: "sans",
        size: 26,
        colour,
        maxWidth: labelWidth,
      });
    }
  }
}

/** Names those who have left, whose lines end in their initials. */
function drawKey(canvas: Canvas, title: string, gone: readonly Seat[], top: number): void {
  const lettering: Lettering = { face: "sans", size: 26, weight: 500, colour: PAPER.muted };
  const width = INNER / KEY.across;
  canvas.write(title, MARGIN + 8, top + 50, lettering);
  for (const [index, { name, initials, colour }] of gone.entries()) {
    const left = MARGIN + 8 + (index % KEY.across) * width;
    const middle = top + 90 + Math.floor(index / KEY.across) * KEY.row;
    canvas.box(left, middle - 18, 36, 36, 18, solidColour(colour));
    canvas.write(initials, left + 18, middle + 6, INITIALS);
    canvas.write(name, left + 46, middle + 9, { ...lettering, colour: PAPER.ink, maxWidth: width - 60 });
  }
}

/** Standings as a PNG, with anything that is to stand `below` them. Null if the browser cannot draw it. */
export async function standingsPicture(
  words: PictureWords,
  below?: { height: number; draw: (canvas: Canvas, top: number) => void },
): Promise<Blob | null> {
  const canvas = await newCanvas();
  if (!canvas) return null;
  const image = canvas.context.canvas;
  const standingsTop = HEAD + 40;
  const bottom = standingsTop + words.standings.length * ROW + GAP;
  image.width = WIDTH;
  image.height = bottom + (below?.height ?? 0) + FOOT;

  drawHead(canvas, words);
  canvas.box(0, HEAD, WIDTH, image.height - HEAD, 0, PAPER.ground);
  canvas.box(0, HEAD, WIDTH, 5, 0, FELT.gold);
  for (const [row, standing] of words.standings.entries()) drawStanding(canvas, standing, standingsTop + row * ROW);
  below?.draw(canvas, bottom);

  const foot = image.height - FOOT / 2;
  canvas.write("Svarta Maja", WIDTH / 2, foot + 10, {
    face: "display",
    size: 32,
    colour: PAPER.muted,
    align: "center",
  });
  canvas.suit("S", WIDTH / 2 - 120, foot, 22, PAPER.ink);
  canvas.suit("H", WIDTH / 2 + 120, foot, 22, HEART);
  return new Promise((resolve) => image.toBlob(resolve, "image/png"));
}

/** A game's standings and its chart. */
export function resultPicture(
  words: ResultWords,
  state: GameState,
  seats: readonly Seat[],
  goneTitle: string,
): Promise<Blob | null> {
  const gone = seats.filter((_, place) => !state.seated.includes(place));
  return standingsPicture(words, {
    height: chartHeight(state) + (gone.length > 0 ? 64 + Math.ceil(gone.length / KEY.across) * KEY.row : 0),
    draw(canvas, top) {
      drawChart(canvas, state, seats, top);
      if (gone.length > 0) drawKey(canvas, goneTitle, gone, top + chartHeight(state));
    },
  });
}
