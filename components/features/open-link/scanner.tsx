import decodeQR from "qr/decode.js";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { openText } from "./messages";

const BETWEEN_FRAMES = 150;
/** Enough for an invitation's code, and quick on an old phone. */
const WIDEST = 720;

function codeIn(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | null {
  const scale = Math.min(1, WIDEST / video.videoWidth);
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  const context = Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context || width === 0) return null;
  context.drawImage(video, 0, 0, width, height);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    // Most frames hold no code.
    return null;
  }
}

/** The camera, until it has read a code. No picture leaves the phone. */
export function Scanner({ onRead, onClose }: { onRead: (text: string) => void; onClose: () => void }): ReactNode {
  const text = useText(openText);
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const read = useEffectEvent(onRead);

  useEffect(() => {
    const canvas = document.createElement("canvas");
    const camera = navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    camera.then(
      (stream) => video.current && (video.current.srcObject = stream),
      () => setFailed(true),
    );
    const timer = setInterval(() => {
      const code = video.current && codeIn(video.current, canvas);
      if (code) read(code);
    }, BETWEEN_FRAMES);
    return () => {
      clearInterval(timer);
      camera.then((stream) => stream.getTracks().forEach((track) => track.stop())).catch(() => {});
    };
  }, []);

  return (
    <Dialog title={text.scan} onClose={onClose}>
      {failed ? (
        <Notice tone="error">{text.noCamera}</Notice>
      ) : (
        <>
          <video
            ref={video}
            aria-label={text.camera}
            autoPlay
            muted
            playsInline
            className="mx-auto aspect-square w-[min(100%,60dvh)] rounded-card bg-black object-cover"
          />
          <p className="help text-center">{text.aim}</p>
        </>
      )}
    </Dialog>
  );
}
