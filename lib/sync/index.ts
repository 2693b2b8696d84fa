export { RoomConnection } from "./connection";
export {
  type Invitation,
  invitationAddress,
  type InvitationError,
  newInvitation,
  readInvitation,
  watchOnly,
} from "./invitation";
export type { Refusal } from "./messages";
export { findRelay } from "./relay-address";
