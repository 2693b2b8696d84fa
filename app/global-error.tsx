"use client";

import type { ReactNode } from "react";
import { Crash } from "@/components/shell/crash";
import "./globals.css";

/** Replaces the whole page, layout and fonts included, when the app's shell itself throws. */
export default function GlobalError({ error }: { error: unknown }): ReactNode {
  return (
    <html lang="en">
      <body className="font-[system-ui]">
        <Crash error={error} />
      </body>
    </html>
  );
}
