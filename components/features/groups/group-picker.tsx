import { UsersRound } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { AppLink, ICON_BUTTON } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { useLive } from "@/components/ui/use-live";
import { EVERYTHING, type Filed } from "@/lib/format";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { type KnownGroup, loadGroups, shownGroup } from "@/lib/storage/queries/groups";

const pickerText = defineMessages({
  en: { group: "Group", manage: "Invite and manage", none: "No group", everything: "Everything on this phone" },
  sv: {
    group: "Sällskap",
    manage: "Bjud in och hantera",
    none: "Inget sällskap",
    everything: "Allt på den här telefonen",
  },
});

/** The last answer, so that a screen that opens has its picker at once, and nothing jumps. */
let remembered: readonly KnownGroup[] | undefined;

/** The groups on this phone, by name. Undefined until they have been read. */
export function useGroups(): readonly KnownGroup[] | undefined {
  const live = useLive(loadGroups);
  useEffect(() => void (live?.ok && (remembered = live.value)), [live]);
  return live?.ok ? live.value : remembered;
}

interface GroupPickerProps {
  groups: readonly KnownGroup[] | undefined;
  /** A group's id, or null for none. */
  value: string | null;
  onChange: (groupId: string | null) => void;
  label?: string;
  hideLabel?: boolean;
  className?: string;
}

/** Chooses the group that something goes to. With no group to write to, it shows nothing. */
export function GroupPicker({ groups = [], value, onChange, label, ...field }: GroupPickerProps): ReactNode {
  const text = useText(pickerText);
  const open = groups.filter(({ watching }) => !watching);
  if (open.length === 0) return null;
  const options = [...open.map(({ id, name }) => ({ value: id, label: name })), { value: "", label: text.none }];
  return (
    <Select
      label={label ?? text.group}
      options={options}
      value={value ?? ""}
      onChange={(id) => onChange(id || null)}
      {...field}
    />
  );
}

/** Chooses what History and Players show. On a phone with no group it shows nothing. */
export function ShownGroupPicker(): ReactNode {
  const text = useText(pickerText);
  const groups = useGroups() ?? [];
  const shown = useLocal(shownGroup);
  if (groups.length === 0 && shown === EVERYTHING) return null;
  const options = [
    { value: EVERYTHING, label: text.everything },
    ...groups.map(({ id, name }) => ({ value: id, label: name })),
  ];
  if (!options.some(({ value }) => value === shown)) options.push({ value: shown, label: "…" });
  return (
    <div className="flex items-center gap-1 sm:max-w-sm">
      <Select
        label={text.group}
        hideLabel
        className="flex-1"
        options={options}
        value={shown}
        onChange={shownGroup.set}
      />
      <AppLink
        href={shown === EVERYTHING ? "/groups/" : `/groups/?id=${shown}`}
        aria-label={text.manage}
        title={text.manage}
        className={ICON_BUTTON}
      >
        <UsersRound className="size-[22px]" />
      </AppLink>
    </div>
  );
}

/**
 * Tells whether a record is in a group that this phone only watches. Whatever offers a change asks this first. Until
 * the groups have been read, every group counts as watched, so that no such offer flashes by.
 */
export function useWatched(): (record: Filed) => boolean {
  const groups = useGroups();
  return ({ groupId }) => Boolean(groupId) && (groups?.some(({ id, watching }) => id === groupId && watching) ?? true);
}
