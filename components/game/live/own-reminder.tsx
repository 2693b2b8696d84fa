import type { ComponentProps, ReactNode } from "react";
import { Reminder } from "@/components/scores/rules/reminder";
import { shortNames } from "@/components/scores/short-names";
import { passAt, passReceiver, rankedSides, sidesOf } from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { ownText } from "./messages";

/** The reminder on a phone that has said whose it is. */
export function OwnReminder({ owner, ...props }: ComponentProps<typeof Reminder> & { owner: number }): ReactNode {
  const text = useText(ownText);
  const { position, seats } = props;
  const { seating, totals, rules } = position;
  const receiver = passReceiver(seating, owner, passAt(position));
  const sides = rankedSides(rules, totals, sidesOf(rules, seating));
  const rank = sides.find(({ side }) => side.includes(owner))?.rank ?? 1;
  const level = sides.filter((other) => other.rank === rank).length;
  return (
    <Reminder
      {...props}
      own={{
        pass: receiver === null ? null : text.pass(rules.passCount, at(shortNames(seats, 10), receiver)),
        standing: text.standing(points(at(totals, owner)), level === sides.length ? null : rank, level > 1),
      }}
    />
  );
}
