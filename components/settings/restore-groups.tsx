import type { ReactNode } from "react";
import { groupText } from "@/components/features/groups/messages";
import { Switch } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import type { RestorePlan } from "@/lib/commands/files/restore";
import type { Invited } from "@/lib/commands/files/restore-offers";
import { useText } from "@/lib/i18n/use-text";

/** What the person has said of joining each group, by its id. */
export type JoinAnswers = Partial<Record<string, boolean>>;

/** Unless told otherwise, a new phone joins and one in use does not: the file may be a friend's. */
export function groupsToJoin({ invited, wasEmpty }: RestorePlan, answers: JoinAnswers): Invited[] {
  return invited.filter(({ group }) => answers[group.id] ?? wasEmpty);
}

/** Joins the groups, and gives those that could not be joined. Only this loads the code that talks to a relay. */
export async function joinGroups(wanted: readonly Invited[]): Promise<Invited[]> {
  if (wanted.length === 0) return [];
  const loaded = await Promise.all([
    import("@/lib/sync/transport/invitation"),
    import("@/lib/commands/sharing/membership"),
  ]).catch(() => null);
  if (!loaded) return [...wanted];
  const [{ readInvitation }, { joinGroup }] = loaded;
  const failed: Invited[] = [];
  for (const invited of wanted) {
    const read = readInvitation(invited.fragment);
    const joined = read.ok && read.value.kind === "group" && (await joinGroup(invited.group, read.value)).ok;
    if (!joined) failed.push(invited);
  }
  return failed;
}

interface JoinQuestionProps {
  plan: RestorePlan;
  answers: JoinAnswers;
  onChange: (answers: JoinAnswers) => void;
}

export function JoinQuestion({ plan, answers, onChange }: JoinQuestionProps): ReactNode {
  const text = useText(groupText);
  const wanted = groupsToJoin(plan, answers);
  if (plan.invited.length === 0) return null;
  return (
    <Section title={text.rejoin(plan.invited.length)}>
      <p className="-mt-1 help">{text.rejoinHelp}</p>
      {plan.invited.map((invited) => (
        <Switch
          key={invited.group.id}
          label={text.joinNamed(invited.group.name)}
          checked={wanted.includes(invited)}
          onChange={(yes) => onChange({ ...answers, [invited.group.id]: yes })}
        />
      ))}
    </Section>
  );
}
