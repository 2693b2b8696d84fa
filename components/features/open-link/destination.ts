import { fail, ok, type Result } from "@/lib/result";
import { type InvitationError, readInvitation } from "@/lib/sync/transport/invitation";
import { type LinkError, mended, readLink, readLinkFile } from "@/lib/transfer/link/link";
import { textOf } from "@/lib/transfer/text";

/** The screen that takes a link, by its fragment, or else a whole file. */
export type Destination =
  { route: "/join/" | "/shared/"; fragment: string } | { route: "/settings/" | "/import/"; file: File };

export type OpenError =
  | LinkError
  | { kind: "bad-invitation"; why: Exclude<InvitationError["kind"], "snapshot" | "not-an-invitation"> }
  | { kind: "unreadable-file" };

/** For a link of any kind, its fragment alone, or a message with the link somewhere in it. */
export function destinationOfText(text: string): Result<Destination, OpenError> {
  const invitation = readInvitation(text);
  if (invitation.ok) return ok({ route: "/join/", fragment: invitation.value.fragment });
  const game = readLink(text);
  if (game.ok) return ok({ route: "/shared/", fragment: game.value.fragment });
  const why = invitation.error.kind;
  return why === "snapshot" || why === "not-an-invitation" ? game : fail({ kind: "bad-invitation", why });
}

/** Enough to get past the result that a game's file begins with. */
const OPENING_BYTES = 16_384;

/** Goes by what the file holds, since chats rename files. The import says what is wrong with one that is none of ours. */
export async function destinationOfFile(file: File): Promise<Result<Destination, OpenError>> {
  const opening = mended((await textOf(new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer()))).text);
  if (opening.startsWith('{"')) return ok({ route: "/settings/", file });
  // A score sheet may have a link in a note.
  const isSheet = /\.[ct]sv$/i.test(file.name);
  if (!isSheet && /\/join\/?#v\d/.test(opening)) return destinationOfText(opening);
  if (isSheet || !/(^#?|\/shared\/?#)v\d+\./.test(opening)) return ok({ route: "/import/", file });
  const game = await readLinkFile(file);
  return game.ok ? ok({ route: "/shared/", fragment: game.value.fragment }) : game;
}
