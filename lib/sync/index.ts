export {
  type Invitation,
  invitationAddress,
  isOwner,
  newInvitation,
  readInvitation,
  watchOnly,
} from "./transport/invitation";
export type { Refusal } from "./transport/messages";
export { findRelay } from "./transport/relay-address";
