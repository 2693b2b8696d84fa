import { chartGeometry } from "@/components/scores/chart-geometry";
import { solidColour } from "@/components/scores/colours";
import type { ResultWords, Standing } from "@/components/scores/result-words";
import { points } from "@/lib/i18n/format";
import { at } from "@/lib/lists";
import type { GameState, Seat } from "@/lib/protocol";
import { type Lettering, newPen, type Pen } from "./pen";

// The light theme on the felt, whatever theme the phone has: the picture is for other people's screens.
const FELT = { light: "#1f5c49", dark: "#103529", text: "#fffdf8", quiet: "#c5d9cf", gold: "#e9c46a" };
const PAPER = { ground: "#f6f1e7", card: "#fffdf8", line: "#e2d9c6", ink: "#1d1a16", muted: "#655c4f" };
const WINNER = { ground: "#faeec6", edge: "#c9a23f" };
const HEART = "#b91c2e";

const WIDTH = 1080;
const MARGIN = 56;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 370;
const ROW = 112;
const CHART = 390;
const FOOT = 96;
const GAP = 12;

/** Parted at the space nearest the middle, so that long names or a shared win leave room for the verb. */
function halves(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const [cut = 0] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return [text.slice(0, cut), text.slice(cut + 1)];
}

function drawHead(pen: Pen, { headline, day, facts }: ResultWords): void {
  const { context } = pen;
  const middle = WIDTH / 2;
  const light = context.createRadialGradient(middle, 120, 0, middle, 120, 700);
  light.addColorStop(0, FELT.light);
  light.addColorStop(1, FELT.dark);
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, HEAD);
  pen.suit("H", 60, 90, 300, "#ffffff0d", -0.3);
  pen.suit("S", WIDTH - 60, HEAD - 110, 320, "#ffffff0d", 0.3);
  pen.suit("S", middle, 84, 80, FELT.gold);

  const centred = { align: "center", maxWidth: INNER } as const;
  const small = { ...centred, face: "sans", size: 30, weight: 500 } as const;
  const large: Lettering = { ...centred, face: "display", size: 92, colour: FELT.text };
  if (pen.width(headline, large) < 1.5 * INNER) pen.write(headline, middle, 216, large);
  else
    for (const [row, half] of halves(headline).entries())
      pen.write(half, middle, 176 + row * 54, { ...large, size: 48 });
  pen.write(day, middle, 280, { ...small, size: 34, colour: FELT.gold });
  pen.write(facts, middle, 326, { ...small, colour: FELT.quiet });
}

function drawStanding(pen: Pen, { seat, rank, total, won, feat }: Standing, top: number): void {
  const height = ROW - GAP;
  pen.box(MARGIN, top, INNER, height, 26, won ? WINNER.ground : PAPER.card, won ? WINNER.edge : PAPER.line);
  pen.box(MARGIN + 20, top + 20, 60, 60, 30, solidColour(seat.colour));
  pen.write(String(rank), MARGIN + 50, top + 62, { face: "display", size: 36, colour: PAPER.card, align: "center" });

  const score: Lettering = { face: "display", size: 64, colour: PAPER.ink, align: "right" };
  pen.write(total, WIDTH - MARGIN - 32, top + 72, score);
  const left = MARGIN + 104;
  const words = { face: "sans", maxWidth: INNER - 160 - pen.width(total, score) } as const;
  pen.write(seat.name, left, top + (feat ? 48 : 63), { ...words, size: 38, weight: 700, colour: PAPER.ink });
  pen.write(feat, left, top + 80, { ...words, size: 25, weight: 400, colour: PAPER.muted });
}

function drawChart(pen: Pen, state: GameState, seats: readonly Seat[], top: number): void {
  const { context } = pen;
  const { series, ticks } = chartGeometry(state, 0.1);
  const x = (part: number): number => MARGIN + 104 + part * (INNER - 104 - 180);
  const y = (part: number): number => top + 44 + part * (CHART - 88);
  function stroke(line: { x: number; y: number }[], colour: string, width: number, dashes: number[] = []): void {
    context.beginPath();
    for (const point of line) context.lineTo(x(point.x), y(point.y));
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    context.setLineDash(dashes);
    context.stroke();
  }

  pen.box(MARGIN, top, INNER, CHART, 26, PAPER.card, PAPER.line);
  for (const tick of ticks) {
    const across = [0, 1].map((end) => ({ x: end, y: tick.y }));
    stroke(across, tick.isTarget ? HEART : PAPER.line, 2, tick.isTarget ? [8, 10] : []);
    const colour = tick.isTarget ? HEART : PAPER.muted;
    pen.write(points(tick.value), x(0) - 18, y(tick.y) + 8, {
      face: "sans",
      size: 24,
      weight: 500,
      colour,
      align: "right",
      maxWidth: 76,
    });
  }
  for (const [place, line] of series.entries()) {
    const seat = at(seats, place);
    const colour = solidColour(seat.colour);
    const end = at(line.points, line.points.length - 1);
    stroke(line.points, colour, 6);
    pen.box(x(end.x) - 8, y(end.y) - 8, 16, 16, 8, colour);
    const label: Lettering = { face: "sans", size: 26, colour, maxWidth: 144 };
    pen.write(seat.name, x(1) + 22, y(line.labelY) + 9, label);
  }
}

/** The standings and the chart as a PNG, or null if the browser cannot draw it. */
export async function resultPicture(
  words: ResultWords,
  state: GameState,
  seats: readonly Seat[],
): Promise<Blob | null> {
  const pen = await newPen();
  if (!pen) return null;
  const { canvas } = pen.context;
  const standingsTop = HEAD + 40;
  const chartTop = standingsTop + seats.length * ROW + GAP;
  canvas.width = WIDTH;
  canvas.height = chartTop + CHART + FOOT;

  drawHead(pen, words);
  pen.box(0, HEAD, WIDTH, canvas.height - HEAD, 0, PAPER.ground);
  pen.box(0, HEAD, WIDTH, 5, 0, FELT.gold);
  for (const [row, standing] of words.standings.entries()) drawStanding(pen, standing, standingsTop + row * ROW);
  drawChart(pen, state, seats, chartTop);

  const foot = canvas.height - FOOT / 2;
  pen.write("Svarta Maja", WIDTH / 2, foot + 10, { face: "display", size: 32, colour: PAPER.muted, align: "center" });
  pen.suit("S", WIDTH / 2 - 120, foot, 22, PAPER.ink);
  pen.suit("H", WIDTH / 2 + 120, foot, 22, HEART);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
