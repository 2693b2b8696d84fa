import type { Room } from "../../storage/queries/room-state";
import type { RoomKind } from "../transport/messages";
import { GROUP } from "./group";
import { OWN } from "./own";
import type { Policy } from "./policy";
import { TABLE } from "./table";

const POLICIES: Record<RoomKind, Policy> = { table: TABLE, group: GROUP, own: OWN };

/** The one place where a room's kind is read. */
export function policyOf({ invitation }: Room): Policy {
  return POLICIES[invitation.kind];
}
