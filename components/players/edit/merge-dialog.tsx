import { type ReactNode, use, useState } from "react";
import { useAddresses } from "@/components/features/history/navigation";
import { LinkButton } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { mergePlayer, separatePlayer } from "@/lib/commands/players";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { isolated } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { GameSummary } from "@/lib/protocol";
import type { Player } from "@/lib/records";
import { playerEditText } from "./edit-messages";
import { LeagueContext } from "../use-league";

interface MergeDialogProps {
  player: Player;
  others: readonly Player[];
  suggested?: Player;
  /** The player's name was just typed, and is then the right one. If the suggested player has it, that one stays. */
  renaming: boolean;
  onMerged: (kept: Player) => void;
  onClose: () => void;
}

/** The dialog is closed by then, so a failure is told in a toast. */
async function undoMerge(id: string, language: Language): Promise<void> {
  const problems = problemText[language];
  const undone = await separatePlayer(id);
  if (!undone.ok) showToast({ text: `${problems.notSaved} ${problems.save(undone.error)}` });
}

export function MergeDialog({ player, others, suggested, renaming, onMerged, onClose }: MergeDialogProps): ReactNode {
  const text = useText(playerEditText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const language = useLanguage();
  const to = useAddresses();
  const { save, problem } = useSave();
  const [otherId, setOtherId] = useState(suggested?.id ?? "");
  const [chosenKeep, setKeepOwn] = useState<boolean | null>(null);
  const [refusal, setRefusal] = useState<GameSummary | "nobody" | null>(null);
  const other = others.find(({ id }) => id === otherId);
  // Two entries may well have one name, so their games tell them apart.
  const counts = use(LeagueContext)?.gamesPlayed;
  const playedLess = (counts?.get(player.id) ?? 0) < (counts?.get(otherId) ?? 0);
  // The name with more games is the one that everyone knows.
  const keepOwn = chosenKeep ?? (renaming ? otherId !== suggested?.id : !playedLess);
  const gamesOf = ({ id }: Player): string => (counts ? common.games(counts.get(id) ?? 0) : "…");
  const options = [...others]
    .sort((a, b) => a.name.localeCompare(b.name, language))
    .map((option) => ({ value: option.id, label: `${isolated(option.name)} (${gamesOf(option)})` }));

  function submit(): void {
    if (!other) return setRefusal("nobody");
    const [merged, kept] = keepOwn ? [other, player] : [player, other];
    save(
      () => mergePlayer(merged.id, kept.id),
      (shared) => {
        if (shared) return setRefusal(shared);
        onMerged(kept);
        showToast({
          text: text.merged(merged.name, kept.name),
          action: { label: common.undo, run: () => void undoMerge(merged.id, language) },
        });
      },
    );
  }

  return (
    <FormDialog title={text.mergeTitle} action={text.doMerge} problem={problem} onSubmit={submit} onClose={onClose}>
      <Select
        label={text.sameAs(player.name)}
        options={[{ value: "", label: text.choose }, ...options]}
        value={otherId}
        error={refusal === "nobody" ? text.choose : null}
        onChange={(id) => {
          setOtherId(id);
          setKeepOwn(null);
          setRefusal(null);
        }}
      />
      {other && refusal && refusal !== "nobody" ? (
        <Notice
          tone="error"
          actions={refusal.shelf !== "deleted" && <LinkButton href={to.game(refusal)}>{text.openGame}</LinkButton>}
        >
          {text[refusal.shelf === "empty" ? "sitTogether" : "satTogether"](
            player.name,
            other.name,
            refusal.night && figures.date(refusal.night),
          )}{" "}
          {refusal.shelf === "deleted" && text.inDeleted}
        </Notice>
      ) : (
        other && (
          <RadioList
            label={text.keepName}
            options={[player, other].map((option) => ({
              value: option === player,
              label: option.name,
              hint: gamesOf(option),
            }))}
            value={keepOwn}
            onChange={setKeepOwn}
          />
        )
      )}
      <p className="help">{text.mergeHelp}</p>
    </FormDialog>
  );
}
