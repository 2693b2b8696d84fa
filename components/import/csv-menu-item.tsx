import type { ReactNode } from "react";

export const CsvMenuItem: (props: { gameId?: string }) => ReactNode = () => null;
