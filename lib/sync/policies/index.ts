import type { Room } from "../../storage/queries/room-state";
import type { RoomKind } from "../transport/messages";
import { GROUP } from "./group";
import type { Policy } from "./policy";
import { TABLE } from "./table";

const POLICIES: Partial<Record<RoomKind, Policy>> = { table: TABLE, group: GROUP };

/** The one place where a room's kind is read. A kind without a policy holds nothing. */
export function policyOf({ invitation }: Room): Policy {
  return POLICIES[invitation.kind] ?? { lists: new Map(), lifetime: Infinity };
}
