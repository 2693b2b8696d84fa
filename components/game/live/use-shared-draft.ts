import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import * as z from "zod/mini";
import { useSession } from "@/components/features/live/use-session";
import { dropDraft } from "@/lib/commands/play";
import { asEntered, askedFor } from "@/lib/entry";
import { withCalled } from "@/lib/entry/points";
import {
  draftFrom,
  type Fields,
  fieldsOf,
  firstTaps,
  hasTapped,
  mergeTaps,
  type Taps,
  tapsSchema,
  withTaps,
} from "@/lib/entry/shared-draft";
import { sameJson } from "@/lib/json";
import { thisPhone } from "@/lib/platform/phone";
import { pointsPadSetting } from "@/lib/platform/settings";
import { sessionOf } from "@/lib/sync/session";
import { useLiveDraft } from "../draft-context";
import { useGame } from "../game-context";
import { watchFinger } from "./finger";

const messageSchema = z.object({ game: z.string(), deal: z.number(), taps: tapsSchema });
type Message = z.infer<typeof messageSchema>;

/** Taps can overtake the deal before them, but not by more than this. */
const OVERTAKING = 5000;

interface Shared {
  deal: number;
  taps: Taps;
  /** What is on screen, to tell this phone's next tap by. */
  shown: Fields;
}

/** Shares the half-entered deal with the other phones, and makes what they send wait for a finger on this one. */
export function useSharedDraft(room: string): void {
  const { game, state } = useGame();
  const { draft, position: table, aside, change, forget } = useLiveDraft();
  const position = asEntered(table);
  const { peers } = useSession(room);
  const shared = useRef<Shared | null>(null);
  const early = useRef<(Message & { until: number })[]>([]);
  const deal = position.deals;

  const tell = useEffectEvent(() => {
    const taps = shared.current?.taps ?? {};
    if (Object.keys(taps).length > 0) sessionOf(room).sendDraft({ game: game.id, deal, taps } satisfies Message);
  });

  const take = useEffectEvent((own: Shared, taps: Taps) => {
    own.taps = mergeTaps(own.taps, taps);
    const byPoints = pointsPadSetting.get() && askedFor(position.rules).callable && !draft.naming;
    const next = draftFrom(position, byPoints ? withCalled(position, draft) : draft, own.taps, state.keys);
    const fields = fieldsOf(next, state.keys, position.rules.decks);
    if (sameJson(fields, own.shown)) return;
    own.shown = fields;
    change(next);
    // Taps that only others made are told again after a reload. If stored, they would come back as this phone's own.
    if (!hasTapped(own.taps, thisPhone())) dropDraft(game.id);
  });

  const onDraft = useEffectEvent(() => {
    const fields = fieldsOf(draft, state.keys, position.rules.decks);
    const old = shared.current;
    if (old?.deal === deal) {
      const taps = withTaps(position, state.keys, old.taps, { before: old.shown, draft, phone: thisPhone() });
      shared.current = { deal, taps, shown: fields };
      if (taps !== old.taps) tell();
      return;
    }
    // Taps that only others made are nothing to ask this phone about.
    if (old && aside && !hasTapped(old.taps, thisPhone())) forget();
    shared.current = { deal, taps: firstTaps(fields, thisPhone()), shown: fields };
    const due = early.current.splice(0).filter((message) => message.deal === deal && message.until > performance.now());
    if (due.length > 0) take(shared.current, due.map(({ taps }) => taps).reduce(mergeTaps));
    else tell();
  });
  useLayoutEffect(() => onDraft(), [draft, deal]);

  // The relay keeps no taps, so whoever comes or comes back is told.
  useEffect(() => tell(), [peers]);

  const onMessage = useEffectEvent((message: Message) => {
    if (message.game !== game.id || state.status !== "playing") return;
    if (message.deal === shared.current?.deal) take(shared.current, message.taps);
    else early.current = [...early.current.slice(-20), { ...message, until: performance.now() + OVERTAKING }];
  });

  useEffect(() => {
    const finger = watchFinger();
    const session = sessionOf(room);
    let listening = true;
    const stops = [
      finger.stop,
      session.holdFor(finger.resting),
      session.onDraft((content) => {
        const message = messageSchema.safeParse(content).data;
        if (!message) return;
        // Drawn at once, or a tap in between would be made on a draft that lacks these.
        void finger.lifted().then(() => listening && flushSync(() => onMessage(message)));
      }),
    ];
    return () => {
      listening = false;
      for (const stop of stops) stop();
    };
  }, [room]);
}
