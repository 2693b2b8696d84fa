import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { historyText } from "@/components/history/messages";
import { Loaded } from "@/components/ui/loaded";
import { Progress } from "@/components/ui/progress";
import { useText } from "@/lib/i18n/use-text";
import { getOrInsert } from "@/lib/lists";
import { type Breathe, breather } from "@/lib/platform/breather";
import type { GameSummary, Players } from "@/lib/protocol";
import { ok, type Result } from "@/lib/result";
import type { PlayedGame } from "@/lib/stats/facts";
import type { Work } from "@/lib/stats/work";
import type { Archive } from "@/lib/storage/archive";
import type { StorageError } from "@/lib/storage/errors";
import { ArchiveContext, ReadingProgress, useArchive } from "./archive-context";

const GAMES_AT_ONCE = 20;
/** The part of a progress bar that reading the games fills, before the counting. */
const READING = 0.85;

type Outcome<T> = Result<T, StorageError>;
type Calculation<T> = (breathe: Breathe) => Promise<Outcome<T>>;

async function inSlices<T>(work: Work<T>, breathe: Breathe, from = 0): Promise<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await breathe(from + step.value * (1 - from));
  }
}

export function fromSummaries<T>(count: () => Work<T>): Calculation<T> {
  return async (breathe) => ok(await inSlices(count(), breathe));
}

/** Reads the games' logs, and counts what they say. */
export function fromLogs<T>(
  archive: Archive,
  games: () => readonly GameSummary[],
  count: (played: PlayedGame[], players: Players) => Work<T>,
): Calculation<{ figures: T; unreadable: number }> {
  return async (breathe) => {
    const summaries = games();
    const played: PlayedGame[] = [];
    for (let start = 0; start < summaries.length; start += GAMES_AT_ONCE) {
      const some = summaries.slice(start, start + GAMES_AT_ONCE);
      const read = await archive.readFacts(some.map((summary) => summary.id));
      if (!read.ok) return read;
      for (const [index, summary] of some.entries()) {
        const facts = read.value[index];
        if (facts) played.push({ summary, facts });
      }
      await breathe((READING * start) / summaries.length);
    }
    const figures = await inSlices(count(played, archive.players), breathe, READING);
    return ok({ figures, unreadable: summaries.length - played.length });
  };
}

/** Results are kept for as long as their archive, so that Back finds a page at its full height. */
const remembered = new WeakMap<Archive, Map<string, Outcome<unknown>>>();

interface CalculatedProps<T> {
  /** Tells this calculation from every other on the same archive. */
  name: string;
  calculation: Calculation<T>;
  /** Set when the newest evenings are enough to go on. */
  early?: boolean;
  children: (value: T) => ReactNode;
}

/**
 * Runs a long calculation in slices, with progress, and then shows its result.
 * After an edit the old result stays, with the archive that it came from, until the new one is ready.
 */
export function Calculated<T>({ name, calculation, early, children }: CalculatedProps<T>): ReactNode {
  const text = useText(historyText);
  const archive = useArchive();
  const ready = early || archive.complete;
  const known = remembered.get(archive)?.get(name) as Outcome<T> | undefined;
  const current = known && { name, archive, children, outcome: known };
  const [latest, setLatest] = useState(current);
  const [share, setShare] = useState<number | null>(null);
  const shown = current ?? (latest?.name === name ? latest : undefined);

  const calculate = useEffectEvent(calculation);
  const report = useEffectEvent((done: number) => shown || setShare(done));
  const show = useEffectEvent((outcome: Outcome<T>) => setLatest({ name, archive, children, outcome }));
  useEffect(() => {
    const results = getOrInsert(remembered, archive, () => new Map<string, Outcome<unknown>>());
    if (!ready || results.has(name)) return;
    let wanted = true;
    const slice = breather((done) => report(done));
    // Work that nobody waits for any more is left hanging, and collected.
    const breathe: Breathe = (done) => (wanted ? slice(done) : new Promise(() => {}));
    void calculate(breathe).then((outcome) => {
      if (!wanted) return;
      if (outcome.ok) results.set(name, outcome);
      show(outcome);
      setShare(null);
    });
    return () => void (wanted = false);
  }, [archive, name, ready]);

  if (shown) {
    return (
      <ArchiveContext value={shown.archive}>
        <Loaded live={shown.outcome}>{shown.children}</Loaded>
      </ArchiveContext>
    );
  }
  if (!ready) return <ReadingProgress />;
  return share !== null && <Progress label={text.counting} percent={100 * share} />;
}
