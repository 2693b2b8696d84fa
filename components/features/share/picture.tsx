import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import { shareText } from "./messages";
import { type Picture, pngOf } from "./pictures/canvas";
import { ButtonRow } from "./use-sending";

interface SharePictureProps {
  /** It must keep its identity between renders. */
  picture: Picture;
  fileName: string;
  alt: string;
  onSend: (file: File) => void;
  /** The buttons for the other ways to share. */
  children: ReactNode;
}

/** A picture and the button that shares it. It is drawn ahead of the tap, as Safari demands. */
export function SharePicture({ picture: drawing, fileName, alt, onSend, children }: SharePictureProps): ReactNode {
  const text = useText(shareText);
  // Undefined while it is drawn, and null if it cannot be.
  const [picture, setPicture] = useState<{ file: File; url: string } | null>();
  useEffect(() => {
    let wanted = true;
    function show(blob: Blob | null): void {
      const file = blob && new File([blob], fileName, { type: blob.type });
      if (wanted) setPicture(file && { file, url: URL.createObjectURL(file) });
    }
    pngOf(drawing).then(show, () => show(null));
    return () => void (wanted = false);
  }, [drawing, fileName]);
  useEffect(() => (picture ? () => URL.revokeObjectURL(picture.url) : undefined), [picture]);
  const sharable = canShare({ files: [picture?.file ?? new File([], fileName, { type: "image/png" })] });

  return (
    <>
      {picture === null ? (
        <Notice tone="warning">{text.noPicture}</Notice>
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
