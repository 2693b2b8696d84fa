import type { ReactNode } from "react";
import { lineText } from "@/components/scores/sheet/line-text";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { nextText } from "@/components/scores/speech/announcement";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useLanguage } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { type Branch, type GameState, previewAction } from "@/lib/protocol";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";

function Version({ branch, number }: { branch: Branch; number: number }): ReactNode {
  const language = useLanguage();
  const text = changeText[language];
  const { game, state, seats } = useGame();
  const { act, problem } = useSaveGame();
  const answer = { type: "settle", drops: branch.drops } as const;
  const preview = previewAction({ game, state }, answer, [branch.tip]);
  if (!preview.ok) return <Notice tone="error">{problemText[language].save(preview.error)}</Notice>;

  const after: GameState = preview.value.state;
  const differs = after.lines.filter((line, index) => !sameJson(line, state.lines[index]));
  const gone = state.lines.filter((line) => !after.lines.some((kept) => kept.id === line.id));
  return (
    <section className="flex min-w-0 flex-[1_1_20rem] flex-col gap-1.5">
      <h3 className="px-1 font-semibold">{text.version(number)}</h3>
      <ScoreSheet
        state={{ ...after, lines: differs.length > 0 ? differs : after.lines.slice(-1) }}
        seats={seats}
        className="max-h-72"
      />
      <p className="help">
        {[
          ...gone.map((line) => `${text.without(lineText(language, line, seats))}.`),
          nextText(language, after, seats),
        ].join(" ")}
      </p>
      {problem}
      <Button look="primary" onClick={() => act(answer, undefined, { after: [branch.tip] })}>
        {text.choose(number)}
      </Button>
    </section>
  );
}

/** Takes the game's place while two copies disagree: nothing can be added until one of them counts. */
export function ForkQuestion(): ReactNode {
  const text = changeText[useLanguage()];
  const { state } = useGame();
  return (
    <div className="relative flex min-w-0 flex-1 flex-wrap content-start gap-4 overflow-y-auto">
      <div role="alert" className="w-full px-1">
        <h2 className="display text-2xl">{text.fork}</h2>
        <p className="text-sm text-muted">{text.forkHelp}</p>
      </div>
      {state.branches.map((branch, index) => (
        <Version key={branch.tip} branch={branch} number={index + 1} />
      ))}
    </div>
  );
}
