import { GROUP_LISTS } from "../../storage/queries/groups";
import { choiceId, erasedFrom } from "../../storage/queries/own-copy";
import { eraseRecords } from "../../storage/write";
import { choices } from "./own-choices";
import { ownRecords } from "./own-records";
import type { Policy } from "./policy";

/** A person's own copy holds all that no shared group does, and any of their devices may change any of it. */
export const OWN: Policy = {
  // Choices come first: a group that has been left must not be told what became of its games.
  lists: new Map([
    ["choices", choices],
    ...[...GROUP_LISTS, "games" as const].map((list) => [list, ownRecords(list)] as const),
  ]),
  // The relay counts its five years from the last visit, and a phone that visits has everything to refill it with.
  lifetime: Infinity,
  delay: 300,
  release: (db, room) => eraseRecords(db, { choices: [choiceId(erasedFrom(room.id))] }),
};
