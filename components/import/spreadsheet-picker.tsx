import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FileInput, TextArea } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useText } from "@/lib/i18n/use-text";
import { importText } from "./messages";

const EXAMPLE = [
  [1, 4, 17, 0, 5],
  [2, 0, 3, 22, 1],
  [3, 26, 26, 0, 26],
];

function Example(): ReactNode {
  const text = useText(importText);
  return (
    <div className="overflow-hidden card">
      <table aria-label={text.example} className="w-full table-fixed text-center text-[14px] tabular-nums">
        <thead className="bg-well">
          <tr className="divide-x divide-line *:py-1 *:font-semibold">
            {[text.deal, "Anna", "Bo", "Cecilia", "David"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {EXAMPLE.map((row) => (
            <tr key={row[0]} className="divide-x divide-line border-t border-line *:py-1">
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PickerProps {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (source: File | string) => void;
  /** Progress, or why the spreadsheet was refused. */
  status: ReactNode;
  children: ReactNode;
}

export function SpreadsheetPicker({ pasted, onPaste, onRead, status, children }: PickerProps): ReactNode {
  const text = useText(importText);
  return (
    <>
      <p className="px-1 text-muted">{text.intro}</p>
      <label className="relative flex flex-col items-center gap-1 rounded-3xl felt px-4 py-5 text-center hover:brightness-110 has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink">
        <FileUp className="size-[30px]" />
        <span className="display text-2xl leading-tight">{text.chooseFile}</span>{" "}
        <span className="text-sm">{text.formats}</span>
        <FileInput onFile={onRead} />
      </label>
      {status}
      <form
        className="flex flex-col gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onRead(pasted);
        }}
      >
        <TextArea label={text.paste} value={pasted} onChange={onPaste} spellCheck={false} wrap="off" />
        <Button type="submit" look={pasted.trim() ? "primary" : "plain"} disabled={!pasted.trim()}>
          {text.readPasted}
        </Button>
      </form>
      {children}
      <Section title={text.whatWorks}>
        <Example />
        <p className="help">{text.layouts}</p>
      </Section>
    </>
  );
}
