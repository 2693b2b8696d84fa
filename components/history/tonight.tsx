import type { ReactNode } from "react";
import type { Game, Players } from "@/lib/protocol";

export const Tonight: (props: { game: Game; players: Players }) => ReactNode = () => null;
