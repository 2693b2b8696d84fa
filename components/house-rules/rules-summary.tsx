import type { ReactNode } from "react";
import type { Rules } from "@/lib/hearts";

export const RulesSummary: (props: { rules: Rules }) => ReactNode = () => null;
