import type { ReactNode } from "react";
import type { Rules } from "@/lib/hearts";

export const HouseRulesDialog: (props: {
  rules: Rules;
  midGame?: boolean;
  problem?: ReactNode;
  onSave: (rules: Rules) => void;
  onClose: () => void;
}) => ReactNode = () => null;
