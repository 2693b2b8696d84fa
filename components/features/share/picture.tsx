import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import { shareText } from "./messages";
import { ButtonRow } from "./use-sending";

interface SharePictureProps {
  /** It must keep its identity between renders. */
  draw: () => Promise<Blob | null>;
  fileName: string;
  alt: string;
  /** Says what can be done instead, if the picture cannot be drawn. */
  undrawn: string;
  onSend: (file: File) => void;
  /** The buttons for the other ways to share. */
  children: ReactNode;
}

/** A picture and the button that shares it. It is drawn ahead of the tap, as Safari demands. */
export function SharePicture({ draw, fileName, alt, undrawn, onSend, children }: SharePictureProps): ReactNode {
  const text = useText(shareText);
  // Undefined while it is drawn, and null if it cannot be.
  const [picture, setPicture] = useState<{ file: File; url: string } | null>();
  useEffect(() => {
    let wanted = true;
    function show(blob: Blob | null): void {
      const file = blob && new File([blob], fileName, { type: blob.type });
      if (wanted) setPicture(file && { file, url: URL.createObjectURL(file) });
    }
    draw().then(show, () => show(null));
    return () => void (wanted = false);
  }, [draw, fileName]);
  useEffect(() => (picture ? () => URL.revokeObjectURL(picture.url) : undefined), [picture]);
  const sharable = canShare({ files: [picture?.file ?? new File([], fileName, { type: "image/png" })] });

  return (
    <>
      {picture === null ? (
        <Notice tone="warning">{undrawn}</Notice>
      ) : (
        <div className="mb-1 flex h-[clamp(200px,48dvh,400px)] items-center justify-center">
          {picture && <img src={picture.url} alt={alt} className="max-h-full rounded-xl shadow-lg ring ring-line" />}
        </div>
      )}
      <ButtonRow>
        {picture !== null && (
          <Button
            look="primary"
            icon={sharable ? Share2 : Download}
            disabled={!picture}
            onClick={() => picture && onSend(picture.file)}
          >
            {sharable ? text.sharePicture : text.downloadPicture}
          </Button>
        )}
        {children}
      </ButtonRow>
    </>
  );
}
