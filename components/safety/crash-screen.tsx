import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { crashText } from "@/lib/i18n/crash";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { BackupButton } from "./backup-button";

/** Stands in for any page that throws. It uses little of the app, since any part may be the broken one. */
export function CrashScreen({ error }: { error: unknown }): ReactNode {
  const text = useText(crashText);
  const common = useText(commonText);
  return (
    <main
      lang={useLanguage()}
      className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-2 gutter py-6 text-center"
    >
      <title>{text.title}</title>
      <div role="alert" className="mb-3">
        <h1 className="mb-2 display text-2xl">{text.title}</h1>
        <p className="text-muted">{text.help}</p>
      </div>
      <BackupButton />
      <Button look="primary" onClick={() => location.reload()}>
        {common.reload}
      </Button>
      <a href={`${process.env.BASE_PATH}/`} className={buttonClass({ look: "quiet" })}>
        {common.toHome}
      </a>
      <p lang="en" className="text-xs text-muted">
        {String(error).slice(0, 200)}
      </p>
    </main>
  );
}
