import { at } from "@/lib/lists";

/** Blue, orange, green, purple, teal, pink, olive, slate, red and sepia. Each carries white text, and can be read on paper. */
const SOLID = [
  "#1f5fa8",
  "#a04e08",
  "#15704f",
  "#7d3fa6",
  "#0b6b7d",
  "#b0286a",
  "#66620a",
  "#505a6e",
  "#c41e1e",
  "#3a2412",
];

/** The light theme's player colours. `globals.css` has the dark ones. */
export const PLAYER_COLOUR_STYLE = `:root{${SOLID.map((colour, index) => `--player-${index}:${colour}`).join(";")}}`;

/** A player's colour in the current theme. */
export function playerColour(colour: number): string {
  return `var(--player-${colour})`;
}

/** The same in both themes: for the felt, and for pictures. */
export function solidColour(colour: number): string {
  return at(SOLID, colour);
}

/** A band of a player's colour down the left edge of a card. */
export function stripe(colour: number): { backgroundImage: string } {
  return { backgroundImage: `linear-gradient(to right, ${playerColour(colour)} 6px, transparent 0)` };
}
