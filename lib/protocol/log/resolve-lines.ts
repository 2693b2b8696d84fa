import { at } from "../../lists";
import type { Action } from "../types";
import { alignPhones } from "./align-phones";
import { alike, fullest, isDealStep, isWithdrawal } from "./compare-entries";
import { isInForce, saw, type Step, type Steps } from "./entry-order";
import { areDuplicates, type Slot, type Written } from "./written-lines";

/** One way that a line may read. */
interface Version {
  /** The steps that say so. They are removals or undos if the line is not to be there. */
  steps: Step[];
  /** The steps that first wrote the line. */
  firsts: Step[];
}

/** A row or a change at the table, in its place in the sheet. */
export interface ResolvedLine {
  origin: Step;
  /** All that was written for the line, whether it counts or not. */
  written: Written[];
  /** More than one in a dispute. The first counts for now. */
  versions: Version[];
  /** What the line says, or null if it has been taken back. */
  step: Step | null;
}

type Answer = Extract<Step, { type: "answer" }>;
/** The latest answer in force that names each step. */
type Answers = ReadonlyMap<string, Answer>;

function groupsOf<T>(items: readonly T[], belong: (a: T, b: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.find((members) => members.every((member) => belong(member, item)));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** A correction of either duplicate corrects both. Corrections that have not seen each other each give a version. */
function versionsOf(duplicates: readonly Written[]): Version[] {
  const firsts = duplicates.map(({ first }) => first);
  const edits = duplicates.flatMap((line) => line.edits);
  const latest = edits.filter((edit) => !edits.some((other) => saw(other, edit)));
  return (latest.length > 0 ? groupsOf(latest, alike) : [firsts]).map((steps) => ({ steps, firsts }));
}

/** The latest answer that names a version holds, so opposite answers come out the same everywhere. */
function answerTo({ steps, firsts }: Version, answers: Answers): { answer: Answer; kept: boolean } | null {
  for (const named of [steps, firsts]) {
    const isNamed = (ids: string[]): boolean => named.some(({ id }) => ids.includes(id));
    const [answer] = named.flatMap(({ id }) => answers.get(id) ?? []).sort((a, b) => b.index - a.index);
    if (answer) return { answer, kept: isNamed(answer.keep) };
  }
  return null;
}

const isGone = (version: Version): boolean => isWithdrawal(at(version.steps, 0));
const recency = (version: Version): number => Math.max(...version.steps.map((step) => step.index));

function itemOf(origin: Step, written: Written[], standing: Version[]): ResolvedLine {
  // Taking one phone's version back says nothing of another's. Against a correction of that same version, it is a rival.
  const rivals = standing.filter(
    (version) => !isGone(version) || standing.some((other) => !isGone(other) && other.firsts === version.firsts),
  );
  const versions = groupsOf(rivals, (a, b) => alike(at(a.steps, 0), at(b.steps, 0)))
    .map((same) => ({
      steps: same.flatMap(({ steps }) => steps),
      firsts: [...new Set(same.flatMap(({ firsts }) => firsts))],
    }))
    .sort((a, b) => Number(isGone(a)) - Number(isGone(b)) || recency(b) - recency(a));
  const [counting] = versions;
  return { origin, written, versions, step: counting ? fullest(counting.steps) : null };
}

function itemsOf({ written, origin }: Slot, answers: Answers): ResolvedLine[] {
  const only = written.length === 1 ? at(written, 0) : null;
  if (only?.edits.length === 0 && answers.size === 0) {
    return [{ origin, written, versions: [{ steps: [only.first], firsts: [only.first] }], step: only.first }];
  }
  const rivals = groupsOf(
    [...written].sort((a, b) => a.first.index - b.first.index),
    areDuplicates,
  ).map((duplicates) => {
    const versions = versionsOf(duplicates);
    const first = answerTo({ steps: [], firsts: at(versions, 0).firsts }, answers);
    const standing = versions.filter((version) => answerTo(version, answers)?.kept !== false);
    return { duplicates, standing, apart: first?.kept === true && first.answer.apart === true };
  });
  const alone = rivals.filter((rival) => rival.apart).slice(1);
  const lines = [rivals.filter((rival) => !alone.includes(rival)), ...alone.map((rival) => [rival])];
  return lines.map((line) => {
    const [own, standing] = [line.flatMap(({ duplicates }) => duplicates), line.flatMap((rival) => rival.standing)];
    return itemOf(origin, own, standing);
  });
}

/** The sheet as it now reads, before any scoring: duplicates once, and with corrections, undos and answers applied. */
export function resolveLines(log: Steps): ResolvedLine[] {
  const answers = new Map<string, Answer>();
  for (const step of log.steps)
    if (step.type === "answer" && isInForce(step)) for (const id of [...step.keep, ...step.drop]) answers.set(id, step);
  return withCarriedDealer(alignPhones(log).flatMap((slot) => itemsOf(slot, answers)));
}

/** A line that two phones wrote or corrected differently. Play goes on, with the first version. */
export interface Dispute {
  versions: {
    /** The phones that say so. Null is a format 1 entry. */
    by: (string | null)[];
    /** Whether this version has no such line at all. */
    gone: boolean;
    /** The action that chooses it. */
    choose: Action;
  }[];
  /** The action that makes each version a deal of its own, where that can be. */
  separate: Action | null;
}

export function disputeOf({ versions }: ResolvedLine): Dispute | null {
  if (versions.length < 2) return null;
  const idsOf = (some: readonly Version[], part: keyof Version = "steps"): string[] =>
    some.flatMap((version) => version[part].map((step) => step.id));
  const firsts = idsOf(versions, "firsts");
  const separable = new Set(firsts).size === firsts.length && versions.every(({ steps }) => steps.every(isDealStep));
  return {
    versions: versions.map((version) => ({
      by: [...new Set(version.steps.map((step) => step.by))],
      gone: isGone(version),
      choose: { type: "answer", keep: idsOf([version]), drop: idsOf(versions.filter((other) => other !== version)) },
    })),
    separate: separable
      ? { type: "answer", keep: [...new Set([...firsts, ...idsOf(versions)])], drop: [], apart: true }
      : null,
  };
}

/** The ids of the steps of a line that have no part in how it now reads. */
export function idleIn({ written, versions }: ResolvedLine): string[] {
  const idle = written.filter(({ first }) => !versions.some(({ firsts }) => firsts.includes(first)));
  return idle.flatMap(({ first, edits }) =>
    [first, ...edits.filter((edit) => !isWithdrawal(edit))].map(({ id }) => id),
  );
}

/** A turn straight after the starting line names the same deal's dealer, and must not overrule a later choice. */
function withCarriedDealer(items: ResolvedLine[]): ResolvedLine[] {
  const index = items.findIndex(({ step }) => step?.type === "carry");
  const { first, edits } = items[index]?.written[0] ?? { edits: [] };
  const carries = [first, ...edits].filter((step) => step?.type === "carry");
  return carries.slice(1).reduce((corrected, carry, earlier) => {
    const stood = ({ written }: ResolvedLine): boolean =>
      written.some(
        (line) => saw(carry, line.first) && !line.edits.some((edit) => isWithdrawal(edit) && saw(carry, edit)),
      );
    const next = corrected.slice(index + 1).find(stood);
    const old = at(carries, earlier);
    if (next?.step?.type !== "turn" || old.who[old.dealer] === carry.who[carry.dealer]) return corrected;
    const step = { ...next.step, dealer: carry.dealer, who: carry.who };
    return corrected.map((item) => (item === next ? { ...item, step } : item));
  }, items);
}
