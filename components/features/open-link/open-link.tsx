import { FileText, ScanLine } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FileInput, TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { useText } from "@/lib/i18n/use-text";
import { handFile } from "@/lib/platform/handed-file";
import type { Result } from "@/lib/result";
import { type Destination, destinationOfFile, destinationOfText, type OpenError } from "./destination";
import { openText } from "./messages";

const Scanner = onDemand(async () => (await import("./scanner")).Scanner);

/** Takes any link, code or file to its screen. `fragment` is the address's own, which this route could not open. */
export function OpenLink({ fragment }: { fragment: string }): ReactNode {
  const text = useText(openText);
  const router = useRouter();
  const here = usePathname();
  const [first] = useState(() => (fragment === "" ? null : destinationOfText(here + fragment)));
  const [error, setError] = useState(first?.ok === false ? first.error : null);
  const [pasted, setPasted] = useState("");
  const [scanning, setScanning] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  // A phone has no camera to offer over plain HTTP.
  const canScan = "mediaDevices" in navigator;
  useEffect(() => {
    if (first?.ok && "fragment" in first.value) router.replace(`${first.value.route}#${first.value.fragment}`);
  }, [first, router]);

  function open(read: Result<Destination, OpenError>): void {
    setScanning(false);
    if (!read.ok) return setError(read.error);
    const to = read.value;
    if ("file" in to) {
      handFile(to.route, to.file);
      router.push(to.route);
    } else if (to.route === here) location.assign(`#${to.fragment}`);
    else router.push(`${to.route}#${to.fragment}`);
  }

  return (
    <EmptyState title={text.intro} text={text.help}>
      {error && <Notice tone="error">{text.refusal(error)}</Notice>}
      <TextArea
        label={text.link}
        hideLabel
        placeholder={text.pasteHere}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={pasted}
        onChange={(value) => {
          setPasted(value);
          setError(null);
        }}
      />
      <Button look="primary" size="large" onClick={() => open(destinationOfText(pasted))}>
        {text.open}
      </Button>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {canScan && (
          <Button icon={ScanLine} onClick={() => setScanning(true)}>
            {text.scan}
          </Button>
        )}
        <Button icon={FileText} onClick={() => picker.current?.click()}>
          {text.chooseFile}
        </Button>
      </div>
      <FileInput
        ref={picker}
        hidden
        onFile={(file) => void destinationOfFile(file).then(open, () => setError({ kind: "unreadable-file" }))}
      />
      {scanning && <Scanner onRead={(code) => open(destinationOfText(code))} onClose={() => setScanning(false)} />}
    </EmptyState>
  );
}
