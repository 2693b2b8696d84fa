import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { TextArea } from "@/components/ui/fields";
import { useText } from "@/lib/i18n/use-text";
import { copyText } from "@/lib/platform/clipboard";
import { share, shareOrDownload } from "@/lib/platform/share";
import { shareText } from "./messages";

interface Sending {
  copy: (text: string) => void;
  /** Through the share sheet, or else copied. */
  sendLink: (url: string) => void;
  /** Through the share sheet, or else downloaded. */
  sendFile: (file: File) => void;
  /** What came of it, to be shown beside the buttons. */
  outcome: ReactNode;
}

/** The ways out of the app, each with its fallback. */
export function useSending(): Sending {
  const text = useText(shareText);
  const [outcome, setOutcome] = useState<{ done?: string; uncopied?: string }>({});
  const { done, uncopied } = outcome;
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (outcome.done) status.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  function copy(value: string): void {
    void copyText(value).then((copied) => setOutcome(copied ? { done: text.copied } : { uncopied: value }));
  }

  return {
    copy,
    sendLink(url) {
      void share({ url }).then((sent) => (sent === "unavailable" ? copy(url) : setOutcome({})));
    },
    sendFile(file) {
      void shareOrDownload(file).then((sent) =>
        setOutcome(sent === "downloaded" ? { done: text.downloaded(file.name) } : {}),
      );
    },
    outcome: (
      <>
        <p
          ref={status}
          role="status"
          className="scroll-mb-20 text-center text-sm font-semibold text-good empty:sr-only"
        >
          {done && <Check className="mr-1 inline size-[16px]" />}
          {done}
        </p>
        {uncopied !== undefined && (
          <TextArea
            label={text.copyByHand}
            value={uncopied}
            onChange={() => {}}
            onFocus={(event) => event.target.select()}
            readOnly
            autoFocus
          />
        )}
      </>
    ),
  };
}

/** Side by side while their words fit. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2 *:flex-auto">{children}</div>;
}
