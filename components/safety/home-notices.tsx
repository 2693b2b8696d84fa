import type { ReactNode } from "react";

export const HomeNotices: (props: { hasGames: boolean }) => ReactNode = () => null;
