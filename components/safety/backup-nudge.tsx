import type { ReactNode } from "react";

export const BackupNudge: (props: object) => ReactNode = () => null;
