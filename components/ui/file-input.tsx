import type { ComponentProps, ReactNode } from "react";

type FileInputProps = { onFile: (file: File) => void } & Pick<ComponentProps<"input">, "ref" | "hidden">;

/**
 * Lies unseen over the positioned label around it, so that a file can be dropped there too. It has no `accept`:
 * iOS greys out files whose type it does not know, and a chat app may have renamed them.
 */
export function FileInput({ onFile, ...rest }: FileInputProps): ReactNode {
  return (
    <input
      type="file"
      className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
      onChange={({ target }) => {
        const file = target.files?.[0];
        if (file) onFile(file);
        // Or the same file could not be chosen again.
        target.value = "";
      }}
      {...rest}
    />
  );
}
