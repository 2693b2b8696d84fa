import { isolated } from "@/lib/i18n/format";
import { sum } from "@/lib/lists";
import type { Canvas, Lettering, Picture } from "./canvas";
import {
  type Block,
  drawCloth,
  drawDot,
  drawHand,
  drawRays,
  drawSignature,
  drawStack,
  gap,
  MIDDLE,
  ON_CLOTH,
  PAPER,
  paragraph,
  type Person,
  WIDTH,
} from "./parts";

interface TableLine {
  seat: Person;
  /** Null for someone without one. */
  rank: number | null;
  total: string;
  /** The total with its word, for text that has no column heading. */
  told?: string;
  won: boolean;
  feat: string;
}

/** A game's result, an evening, the league or a season. */
export interface TableWords {
  headline: string;
  day: string;
  facts: string;
  standings: readonly TableLine[];
  /** What the figures are, above their column. */
  column?: string;
  /** Highlights, under the table. */
  notes?: readonly { title: string; text: string }[];
}

export const MARGIN = 56;
export const INNER = WIDTH - 2 * MARGIN;
const WINNER = { ground: "#faeec6", edge: "#c9a23f" };
const ROW = 112;
const GAP = 12;
const FOOT = 96;
/** Safari refuses a much larger canvas. */
const MOST_ROWS = 100;

function row(canvas: Canvas, { seat, rank, total, won, feat }: TableLine): Block {
  function draw(top: number): void {
    canvas.box(MARGIN, top, INNER, ROW - GAP, 26, won ? WINNER.ground : PAPER.card, won ? WINNER.edge : PAPER.line);
    const place = {
      face: "display",
      size: 38,
      colour: won ? "#855f06" : PAPER.muted,
      align: "center",
      maxWidth: 52,
    } as const;
    canvas.write(String(rank ?? "–"), MARGIN + 44, top + 63, place);
    drawDot(canvas, seat, MARGIN + 108, top + 50, 30);
    const score: Lettering = { face: "display", size: 60, colour: PAPER.ink, align: "right" };
    canvas.write(total, WIDTH - MARGIN - 32, top + 71, score);
    const left = MARGIN + 158;
    const words = { face: "sans", maxWidth: INNER - 214 - canvas.width(total, score) } as const;
    canvas.write(seat.name, left, top + (feat ? 48 : 63), { ...words, size: 38, weight: 700, colour: PAPER.ink });
    canvas.write(feat, left, top + 80, { ...words, size: 25, weight: 400, colour: PAPER.muted });
  }
  return { height: ROW, draw };
}

const LABEL = { face: "sans", size: 22, weight: 700, colour: PAPER.muted } as const;

function note(canvas: Canvas, { title, text }: { title: string; text: string }): Block {
  const lettering = { face: "display", size: 34, weight: 500, colour: PAPER.ink, maxWidth: INNER - 90 } as const;
  const lines = canvas.lines(text, lettering, 3);
  return {
    height: 60 + 42 * lines.length,
    draw(top) {
      canvas.suit("D", MARGIN + 44, top + 34, 24, WINNER.edge);
      canvas.write(title.toUpperCase(), MARGIN + 78, top + 42, LABEL);
      lines.forEach((line, index) => canvas.write(line, MARGIN + 78, top + 84 + 42 * index, lettering));
    },
  };
}

/** `below` goes under the rows. */
export function tablePicture(words: TableWords, below: (canvas: Canvas) => Block[] = () => []): Picture {
  return (canvas) => {
    const { column, standings, notes = [] } = words;
    const people = standings.filter(({ won }) => won).map(({ seat }) => seat);
    function drawWinners(top: number): void {
      if (people.length === 0) return canvas.suit("S", MIDDLE, top + 90, 80, ON_CLOTH.gold);
      drawRays(canvas, MIDDLE, top + 160, 330);
      drawHand(canvas, { people, index: "1", crowned: true }, MIDDLE, top + 160, 150);
    }
    const head = [
      { height: people.length > 0 ? 296 : 140, draw: drawWinners },
      paragraph(canvas, words.headline, "display", 88, ON_CLOTH.text, 3),
      gap(10),
      paragraph(canvas, words.day, "sans", 34, ON_CLOTH.gold),
      paragraph(canvas, words.facts, "sans", 29, ON_CLOTH.quiet),
      gap(40),
    ];
    const heading = (top: number): void =>
      canvas.write(column?.toUpperCase() ?? "", WIDTH - MARGIN - 32, top + 54, { ...LABEL, align: "right" });
    const body = [
      { height: column ? 70 : 44, draw: heading },
      ...standings.slice(0, MOST_ROWS).map((line) => row(canvas, line)),
      gap(GAP),
      ...notes.map((each) => note(canvas, each)),
      ...below(canvas),
    ];
    const [top = 0, rest = 0] = [head, body].map((blocks) => sum(blocks.map(({ height }) => height)));
    Object.assign(canvas.context.canvas, { width: WIDTH, height: top + rest + FOOT });
    drawCloth(canvas, "felt", top);
    drawStack(head, 0);
    canvas.box(0, top, WIDTH, rest + FOOT, 0, PAPER.ground);
    canvas.box(0, top, WIDTH, 5, 0, ON_CLOTH.gold);
    drawStack(body, top);
    drawSignature(canvas, top + rest + FOOT / 2, false);
  };
}

/** For a chat, where columns do not line up. */
export function tableText({ headline, day, facts, standings, notes = [] }: TableWords): string {
  const rows = standings.map(
    ({ rank, seat, total, told = total, feat }) =>
      `${rank === null ? "–" : `${rank}.`} ${isolated(seat.name)}: ${[told, feat].filter(Boolean).join(" · ")}`,
  );
  const parts = [[headline, `Svarta Maja · ${day}`, facts], rows, notes.map(({ title, text }) => `${title}: ${text}`)];
  return parts
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
