import type { ReactNode } from "react";

export const KeepAwake: (props: object) => ReactNode = () => null;
