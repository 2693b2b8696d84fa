import type { ReactNode } from "react";
import { TextArea } from "@/components/ui/fields";

interface PasteFieldProps {
  label: string;
  /** The route that such a link opens. */
  route: "join" | "shared";
  value: string;
  onChange: (value: string) => void;
}

/** Takes a link, which a keyboard must not correct. */
export function PasteField({ route, ...field }: PasteFieldProps): ReactNode {
  return (
    <TextArea
      hideLabel
      placeholder={`https://…/${route}/#v1.…`}
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      {...field}
    />
  );
}
