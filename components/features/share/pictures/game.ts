import { chartGeometry, type Point } from "@/components/scores/charts/chart-geometry";
import { solidColour } from "@/components/scores/colours";
import type { ResultWords } from "@/components/scores/result-words";
import { shortNames } from "@/components/scores/short-names";
import { scorersOf } from "@/components/scores/sheet/line-text";
import { points } from "@/lib/i18n/format";
import { at } from "@/lib/lists";
import { countedDeals, type GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import type { Canvas, Lettering, Picture } from "./canvas";
import { drawDot, HEART, PAPER } from "./parts";
import { INNER, MARGIN, tablePicture } from "./table";

const CHART = 390;
const KEY = { across: 4, row: 48 };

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
    canvas.disc(x(centre.x), y(centre.y), radius, colour);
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
    if (labelY === null) {
      drawDot(canvas, at(seats, place), x(end.x), y(end.y), 18);
    } else {
      disc(end, 8, colour);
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
  for (const [index, seat] of gone.entries()) {
    const left = MARGIN + 8 + (index % KEY.across) * width;
    const middle = top + 90 + Math.floor(index / KEY.across) * KEY.row;
    drawDot(canvas, seat, left + 18, middle, 18);
    canvas.write(seat.name, left + 46, middle + 9, { ...lettering, colour: PAPER.ink, maxWidth: width - 60 });
  }
}

/** A game's standings, and its chart if there are deals to draw. */
export function gamePicture(words: ResultWords, state: GameState, seats: readonly Seat[], goneTitle: string): Picture {
  const gone = seats.filter((_, place) => !state.seated.includes(place));
  const keyHeight = 64 + Math.ceil(gone.length / KEY.across) * KEY.row;
  return tablePicture(words, (canvas) => [
    ...(countedDeals(state).length > 0
      ? [{ height: chartHeight(state), draw: (top: number) => drawChart(canvas, state, seats, top) }]
      : []),
    ...(gone.length > 0 ? [{ height: keyHeight, draw: (top: number) => drawKey(canvas, goneTitle, gone, top) }] : []),
  ]);
}
