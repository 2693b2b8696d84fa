import type { ReactNode } from "react";

export const AppCare: (props: object) => ReactNode = () => null;
