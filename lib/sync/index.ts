export { type Page, type Peer, RoomConnection, type RoomOptions, type Status } from "./connection";
export {
  type Invitation,
  invitationAddress,
  type InvitationError,
  newInvitation,
  readInvitation,
  watchOnly,
} from "./invitation";
export type { Closing, Refusal, Role, RoomKind } from "./messages";
export { findRelay } from "./relay-address";
export type { Sent } from "./sender";
