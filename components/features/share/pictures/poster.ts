import { isolated } from "@/lib/i18n/format";
import { sum } from "@/lib/lists";
import type { Canvas, Picture } from "./canvas";
import {
  type Block,
  type Cloth,
  drawCloth,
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
import { type Art, artBlock, brightColour } from "./poster-art";

interface Row {
  person: Person;
  figure: string;
  /** The length of a bar, if there is to be one. */
  value?: number;
}

/** One thing told large: a player's card, or a card of the year in review. */
export interface Poster {
  cloth: Cloth;
  /** The period and the group. */
  about: string;
  title: string;
  art: Art;
  headline: string;
  detail: string;
  rows?: readonly Row[];
  tiles?: readonly { label: string; figure: string }[];
}

const HEIGHT = 1350;
const ROOM = { top: 240, height: 980 };
const MOST_ROWS = 5;

function rowsBlock(canvas: Canvas, all: readonly Row[]): Block {
  const rows = all.slice(0, MOST_ROWS);
  const most = Math.max(...rows.map(({ value = 0 }) => value));
  const figures = { face: "display", size: 38, colour: ON_CLOTH.text, align: "right" } as const;
  const end = 880 - Math.max(...rows.map(({ figure }) => canvas.width(figure, figures)));
  function draw({ person, figure, value }: Row, middle: number): void {
    canvas.box(150, middle - 29, 780, 58, 29, "#00000033");
    if (value) canvas.box(150, middle - 29, 58 + (722 * value) / most, 58, 29, `${brightColour(person)}47`);
    canvas.disc(179, middle, 23, brightColour(person));
    canvas.write(person.initials, 179, middle + 8, {
      face: "sans",
      size: 22,
      weight: 700,
      colour: PAPER.ink,
      align: "center",
      maxWidth: 38,
    });
    canvas.write(person.name, 220, middle + 11, { face: "sans", size: 32, colour: ON_CLOTH.text, maxWidth: end - 220 });
    canvas.write(figure, 904, middle + 13, figures);
  }
  return {
    height: 30 + 68 * rows.length,
    draw: (top) => rows.forEach((row, index) => draw(row, top + 66 + 68 * index)),
  };
}

function tilesBlock(canvas: Canvas, tiles: NonNullable<Poster["tiles"]>): Block {
  const width = Math.min(290, 880 / tiles.length);
  function draw(top: number): void {
    const left = MIDDLE - (width * tiles.length) / 2;
    canvas.box(left, top + 44, width * tiles.length, 172, 32, "#00000033");
    tiles.forEach(({ label, figure }, index) => {
      const centred = { align: "center", maxWidth: width - 24 } as const;
      const x = left + (index + 0.5) * width;
      if (index > 0) canvas.box(x - width / 2 - 1, top + 74, 2, 112, 0, ON_CLOTH.faint);
      canvas.write(figure, x, top + 134, { ...centred, face: "display", size: 72, colour: ON_CLOTH.gold });
      canvas.write(label, x, top + 182, { ...centred, face: "sans", size: 27, weight: 500, colour: ON_CLOTH.quiet });
    });
  }
  return { height: 220, draw };
}

/** The art, made larger where there is room to spare. A chart and a duel already take the whole width. */
function grown(canvas: Canvas, art: Art, room: number): Block {
  const block = artBlock(canvas, art);
  const narrow = art.kind === "moon" || art.kind === "queen" || (art.kind === "hand" && art.people.length === 1);
  const scale = narrow ? Math.min(art.kind === "hand" ? 1.06 : 1.45, Math.max(1, room / block.height)) : 1;
  return {
    height: scale * block.height,
    draw: (top) =>
      canvas.around(MIDDLE * (1 - scale), top, 0, () => {
        canvas.context.scale(scale, scale);
        block.draw(0);
      }),
  };
}

export function posterPicture({ cloth, about, title, art, headline, detail, rows, tiles }: Poster): Picture {
  return (canvas) => {
    const { context } = canvas;
    Object.assign(context.canvas, { width: WIDTH, height: HEIGHT });
    drawCloth(canvas, cloth, HEIGHT);
    canvas.box(34, 34, WIDTH - 68, HEIGHT - 68, 40, "transparent", `${ON_CLOTH.gold}99`);
    canvas.box(46, 46, WIDTH - 92, HEIGHT - 92, 30, "transparent", `${ON_CLOTH.gold}38`);

    const words = [
      paragraph(canvas, headline, "display", 96, ON_CLOTH.text, 3),
      gap(10),
      paragraph(canvas, detail, "sans", 38, ON_CLOTH.quiet, 4),
      ...(rows?.length ? [rowsBlock(canvas, rows)] : []),
      ...(tiles?.length ? [tilesBlock(canvas, tiles)] : []),
    ];
    const blocks = [grown(canvas, art, ROOM.height - sum(words.map((block) => block.height))), ...words];
    const height = sum(blocks.map((block) => block.height));
    const scale = Math.min(1, ROOM.height / height);
    canvas.around(MIDDLE * (1 - scale), ROOM.top + (ROOM.height - scale * height) / 2, 0, () => {
      context.scale(scale, scale);
      drawStack(blocks, 0);
    });

    const centred = { align: "center", maxWidth: 880 } as const;
    canvas.write(about, MIDDLE, 126, { ...centred, face: "sans", size: 32, colour: ON_CLOTH.quiet });
    canvas.write(title, MIDDLE, 202, { ...centred, face: "display", size: 66, colour: ON_CLOTH.gold });
    drawSignature(canvas, HEIGHT - 92, true);
  };
}

/** What a poster says under its title, a line at a time. */
export function posterLines({ art, headline, detail, rows = [], tiles = [] }: Poster): string[] {
  const race = art.kind === "race" ? art.lines : [];
  return [
    art.kind === "figure" ? `${art.figure} ${art.unit}` : "",
    headline,
    detail,
    ...race.map(({ person, ranks }) => `${isolated(person.name)}: ${ranks.map((rank) => rank ?? "–").join(", ")}`),
    ...rows.slice(0, MOST_ROWS).map(({ person, figure }) => `${isolated(person.name)}: ${figure}`),
    ...tiles.map(({ label, figure }) => `${label}: ${figure}`),
  ].filter(Boolean);
}

export function posterText(poster: Poster): string {
  return [poster.title, `Svarta Maja · ${poster.about}`, "", ...posterLines(poster)].join("\n");
}
