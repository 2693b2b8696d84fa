import type { ReactNode } from "react";
import type { Game } from "@/lib/protocol";

export const GameDateDialog: (props: { game: Game; onClose: () => void }) => ReactNode = () => null;
