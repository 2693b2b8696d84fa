import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { TextArea } from "@/components/ui/fields";
import { useGiveFile } from "@/components/ui/use-give-file";
import { useText } from "@/lib/i18n/use-text";
import { copyText } from "@/lib/platform/clipboard";
import { type FileWay, share } from "@/lib/platform/share";
import { shareText } from "./messages";

interface Sending {
  copy: (text: string) => void;
  /** Through the share sheet, or else copied. */
  sendLink: (url: string) => void;
  /** Through the share sheet, or else downloaded, unless `way` prefers that. */
  sendFile: (file: File, way?: FileWay) => void;
  /** What came of it, to be shown beside the buttons. */
  outcome: ReactNode;
}

/** The ways out of the app, each with its fallback. */
export function useSending(): Sending {
  const text = useText(shareText);
  const [outcome, setOutcome] = useState<{ done?: string; uncopied?: string }>({});
  const { give, forget, given, notice } = useGiveFile();
  const { uncopied } = outcome;
  const done = given && !given.shared ? text.downloaded(given.file.name) : outcome.done;
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (done) status.current?.scrollIntoView({ block: "nearest" });
  }, [outcome, done]);

  function copy(value: string): void {
    forget();
    void copyText(value).then((copied) => setOutcome(copied ? { done: text.copied } : { uncopied: value }));
  }

  return {
    copy,
    sendLink(url) {
      forget();
      void share({ url }).then((sent) => (sent === "unavailable" ? copy(url) : setOutcome({})));
    },
    sendFile(file, way = "share") {
      setOutcome({});
      give(file, way);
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
        {notice}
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
