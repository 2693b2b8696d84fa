import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { BackupButton } from "./backup";

const crashText = defineMessages({
  en: { title: "Something went wrong", help: "Your saved games are still here. Take a backup, then reload." },
  sv: { title: "Något gick fel", help: "Dina sparade partier finns kvar. Ta en säkerhetskopia och ladda sedan om." },
});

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
