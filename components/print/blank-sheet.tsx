import clsx from "clsx";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LazyHouseRulesDialog } from "@/components/features/house-rules/lazy-dialog";
import { PassArrow } from "@/components/scores/art/icons";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { TOPICS } from "@/components/scores/rules/rules-messages";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { makeRules, openingPosition, passAt, RANGES, type Rules, rulesError, sidesOf, withPlayers } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { printText } from "./messages";
import { Paper, SmallPrint } from "./paper";

/** As many lines as one page holds with room to write. */
const LINES = 20;
const { min, max } = RANGES.players;
const TABLE_SIZES = range(max - min + 1).map((more) => ({ value: min + more, label: min + more }));

function Grid({ rules }: { rules: Rules }): ReactNode {
  const common = useText(commonText);
  const text = useText(printText);
  const sheet = useText(sheetText);
  const cards = useText(cardText);
  const opening = openingPosition(rules);
  const columns = rules.partners === "pooled" ? sidesOf(rules, opening.seating) : opening.seating.map((seat) => [seat]);
  const cycle = rules.passes.length;
  return (
    <table aria-label={text.blankSheet} className="w-full table-fixed border border-edge text-[12px] text-muted">
      <thead>
        <tr className="h-[13mm] align-top *:border-l *:border-edge *:p-[3px] *:text-[10px] *:font-normal">
          <th scope="col" className="w-[32px]">
            {sheet.dealColumn}
          </th>
          <th scope="col" className={columns.length > 6 ? "w-[72px]" : "w-[84px] @xl:w-[136px]"}>
            {text.pass}
          </th>
          {columns.map((side, column) => (
            <th key={column} scope="col" className="text-left">
              {side.map((seat) => common.playerNumber(seat + 1)).join(" & ")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(rules.maxDeals ?? LINES).map((deal) => (
          <tr
            key={deal}
            className={clsx(
              "h-[8.4mm] break-inside-avoid border-edge",
              cycle > 1 && deal % cycle === 0 ? "border-t-2" : "border-t",
            )}
          >
            <th scope="row" className="font-semibold text-ink">
              {deal + 1}
            </th>
            <td className="border-l border-edge px-[5px]">
              <span className="flex items-center gap-[5px] leading-none text-ink">
                <span aria-hidden className="flex">
                  <PassArrow pass={passAt(opening, deal)} />
                </span>
                {cards.pass[passAt(opening, deal)]}
              </span>
            </td>
            {columns.map((_, column) => (
              <td key={column} className="border-l border-edge" />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A sheet to keep score on with a pen, for any table and any rules. */
export function BlankSheet(): ReactNode {
  const text = useText(printText);
  const common = useText(commonText);
  const sheet = useText(sheetText);
  const errors = useText(rulesErrorText);
  // Kept as chosen, so that passing through another size of table on the way loses nothing.
  const [chosenRules, setRules] = useState(() => makeRules("classic", 4));
  const [players, setPlayers] = useState(chosenRules.players);
  const rules = withPlayers(chosenRules, players);
  const [choosing, setChoosing] = useState(false);
  const error = rulesError(rules);

  const controls = (
    <>
      <div className="flex-[2_1_14rem]">
        <Segmented label={common.players} options={TABLE_SIZES} value={rules.players} onChange={setPlayers} />
      </div>
      <Button icon={SlidersHorizontal} className="flex-auto" onClick={() => setChoosing(true)}>
        {text.houseRules}
      </Button>
    </>
  );
  return (
    <Paper back="/" heading={sheet.scoreSheet} subheading={common.preset[rules.preset]} controls={controls}>
      <div className="flex gap-6 pt-2 text-xs text-muted *:flex-1 *:border-b *:border-edge">
        <p>{text.date}</p>
        <p>{text.place}</p>
      </div>
      {error ? (
        <Notice tone="error">{errors.why(error)}</Notice>
      ) : (
        <>
          <Grid rules={rules} />
          <SmallPrint rules={rules} topics={TOPICS} />
        </>
      )}
      {choosing && (
        <LazyHouseRulesDialog
          rules={rules}
          onSave={(chosen) => {
            setRules(chosen);
            setPlayers(chosen.players);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </Paper>
  );
}
