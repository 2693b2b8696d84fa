import * as z from "zod/mini";
import { isMoment } from "../dates";
import { localValue, type LocalValue } from "./local-value";

export const keepAwakeSetting = localValue("keep-awake", z.boolean(), true);
export const readAloudSetting = localValue("read-aloud", z.boolean(), false);
/** Whether deals are entered as each player's points, rather than their hearts. */
export const pointsPadSetting = localValue("points-pad", z.boolean(), false);

/** When a backup last left this device. */
export const lastBackup = localValue<number | null>(
  "last-backup",
  z.nullable(z.number().check(z.refine(isMoment))),
  null,
);

// What Home has already said on this device.
export const offlineAdviceSeen = localValue("told-no-offline", z.boolean(), false);
export const installAdviceSeen = localValue("told-to-install", z.boolean(), false);
/** How many records were unreadable when the notice was waved away. */
export const unreadableSeen = localValue("told-unreadable", z.number(), 0);

export const languageSetting = localValue("language", z.enum(["auto", "sv", "en"]), "auto");
export const themeSetting = localValue("theme", z.enum(["auto", "light", "dark"]), "auto");

const IN_BACKUPS = { language: languageSetting, theme: themeSetting, keepAwake: keepAwakeSetting };

export function settingsForBackup(): Record<string, unknown> {
  return Object.fromEntries(Object.entries(IN_BACKUPS).map(([name, setting]) => [name, setting.get()]));
}

/** Whether `adoptSettings` would change anything. */
export function wouldAdopt(settings: Record<string, unknown>): boolean {
  return Object.entries(IN_BACKUPS).some(
    ([name, setting]) =>
      setting.get() === setting.fallback && (settings[name] ?? setting.fallback) !== setting.fallback,
  );
}

/** Takes over a backup's settings, except where a choice has been made here. */
export function adoptSettings(settings: Record<string, unknown>): void {
  for (const [name, setting] of Object.entries(IN_BACKUPS) as [string, LocalValue<unknown>][]) {
    if (setting.get() !== setting.fallback) continue;
    setting.set(settings[name]);
    // A value that this version does not know reads as the default, and is not left behind.
    if (setting.get() === setting.fallback) setting.set(undefined);
  }
}
