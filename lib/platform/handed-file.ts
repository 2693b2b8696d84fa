import { useEffect, useEffectEvent } from "react";

let handed: { route: string; file: File } | undefined;

/** Leaves a file for the screen that is opened next, since no address can carry one. */
export function handFile(route: string, file: File): void {
  handed = { route, file };
}

/** Takes the file that was left for this screen, once. */
export function useHandedFile(route: string, onFile: (file: File) => void): void {
  const take = useEffectEvent(onFile);
  useEffect(() => {
    if (handed?.route === route) take(handed.file);
    handed = undefined;
  }, [route]);
}
