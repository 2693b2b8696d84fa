import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { fail, ok, type Result } from "../result";

// A passkey that signs in nowhere. It only carries a secret, as its user handle, to the person's next phone.

/** A browser does not tell a cancelled request from one that found no passkey. */
export type PasskeyError = "cancelled" | "not-ours" | "unsupported";

/** A passkey belongs to a host name, so an address in numbers has none. */
export function hasPasskeys(): boolean {
  return "PublicKeyCredential" in globalThis && !/^[\d.]+$|:/.test(location.hostname);
}

const bytes = (from: Uint8Array): ArrayBuffer => new Uint8Array(from).buffer;

function errorOf(thrown: unknown): PasskeyError {
  return ["NotAllowedError", "AbortError"].includes((thrown as Error).name) ? "cancelled" : "unsupported";
}

/** Call it from a tap. `name` is what the password manager lists it as. */
export async function savePasskey(secret: string, name: string): Promise<Result<void, PasskeyError>> {
  try {
    const made = await navigator.credentials.create({
      publicKey: {
        rp: { name: "Svarta Maja" },
        user: { id: bytes(hexToBytes(secret)), name, displayName: name },
        challenge: bytes(randomBytes(16)),
        // ES256 and RS256, which between them every authenticator has.
        pubKeyCredParams: [-7, -257].map((alg) => ({ type: "public-key", alg })),
        authenticatorSelection: { residentKey: "required", requireResidentKey: true },
      },
    });
    return made ? ok(undefined) : fail("cancelled");
  } catch (thrown) {
    return fail(errorOf(thrown));
  }
}

/** Call it from a tap. Gives the secret in the passkey that the person picks. */
export async function readPasskey(): Promise<Result<string, PasskeyError>> {
  try {
    const picked = await navigator.credentials.get({ publicKey: { challenge: bytes(randomBytes(16)) } });
    if (!picked) return fail("cancelled");
    const { userHandle } = (picked as PublicKeyCredential).response as AuthenticatorAssertionResponse;
    return userHandle?.byteLength === 16 ? ok(bytesToHex(new Uint8Array(userHandle))) : fail("not-ours");
  } catch (thrown) {
    return fail(errorOf(thrown));
  }
}
