import type { ReactNode } from "react";
import type { OpenGame, Players, Seat } from "@/lib/protocol";

export const ShareDialog: (props: {
  open: OpenGame;
  seats: Seat[];
  players: Players;
  onClose: () => void;
}) => ReactNode = () => null;
