import { useMemo, useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { useText } from "@/lib/i18n/use-text";
import { thisPhone } from "@/lib/platform/phone";
import type { Role } from "@/lib/sync/transport/messages";
import { sessionOf, type SessionView } from "@/lib/sync/session";
import { liveText } from "./messages";

const presenceSchema = z.object({
  phone: z.string(),
  name: z.string(),
  screen: z.boolean(),
  /** In a group, the game on screen. */
  game: z.optional(z.string()),
});

/** What a phone tells the others of itself. `screen` is set on Big totals. */
export type Presence = z.infer<typeof presenceSchema>;

export interface Company extends Presence {
  role: Role;
}

/** Keeps this tab in a room. `company` is the other phones there, each once however many tabs it has. */
export function useSession(room: string): SessionView & { company: Company[] } {
  const { subscribe, get } = sessionOf(room);
  const view = useSyncExternalStore(subscribe, get);
  const company = useMemo(() => {
    const phones = view.peers.flatMap(({ role, presence }): [string, Company][] => {
      const said = presenceSchema.safeParse(presence).data;
      return said && said.phone !== thisPhone() ? [[said.phone, { ...said, role }]] : [];
    });
    return [...new Map(phones).values()];
  }, [view.peers]);
  return { ...view, company };
}

/** "Bo, Cecilia and 1 more". Empty if nobody else is there. */
export function useCompanyWords(company: readonly Company[]): string {
  const text = useText(liveText);
  const names = company.map((other) => other.name || (other.screen ? text.screen : "")).filter(Boolean);
  return text.company(names, company.length - names.length);
}
