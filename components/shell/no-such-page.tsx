"use client";

import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { Screen } from "./screen";

export function NoSuchPage(): ReactNode {
  const text = useText(commonText);
  return (
    <Screen title="Svarta Maja" back="/">
      <EmptyState title={text.noSuchPage} text={text.noSuchPageHelp}>
        <LinkButton href="/" look="primary">
          {text.toHome}
        </LinkButton>
      </EmptyState>
    </Screen>
  );
}
