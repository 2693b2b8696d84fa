// The secret of a person's own copy, in a cookie that only the site's own host can set and read.
import { appearanceToKeep } from "../../platform/copy-state";
import { fail, ok, type Result } from "../../result";
import { ORIGIN_HEADER, parseJson, type SecretAnswer, secretAnswerSchema, type SecretChange } from "./messages";
import { isPassing, PATIENCE, siteAddress } from "./relay-address";

/** `no-host`: the site is only files, and keeps no cookie. `unreachable` may pass, and says nothing of the cookie. */
export type CookieError = "no-host" | "unreachable";

async function ask(change: SecretChange): Promise<Result<SecretAnswer, CookieError>> {
  try {
    // Never `RELAY_URL`: only the host that serves the scripts is trusted with the secret.
    const response = await fetch(`${siteAddress()}/relay/secret`, {
      method: "POST",
      headers: { [ORIGIN_HEADER]: location.origin },
      body: JSON.stringify({ ...change, appearance: appearanceToKeep() }),
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (isPassing(response)) return fail("unreachable");
    const { data } = secretAnswerSchema.safeParse(parseJson(await response.text()));
    return data ? ok(data) : fail("no-host");
  } catch {
    return fail("unreachable");
  }
}

/** What the cookie holds, and whether the host keeps copies. Asking renews the cookie, so ask at every visit. */
export function readSecret(): Promise<Result<SecretAnswer, CookieError>> {
  return ask({});
}

/**
 * Puts a secret in the cookie if that is empty, or holds `replaces`. Gives what the cookie holds afterwards, which is
 * another secret if that was there first. `no-cookies`: the browser does not keep them.
 */
export async function keepSecret(
  secret: string,
  replaces: string | null = null,
): Promise<Result<string, CookieError | "copies-off" | "no-cookies">> {
  const before = await ask({ secret, replaces });
  if (!before.ok) return before;
  if (before.value.secret === secret) return ok(secret);
  if (!before.value.copies) return fail("copies-off");
  if (replaces && !before.value.secret) return keepSecret(secret);
  const after = await readSecret();
  if (!after.ok) return after;
  return after.value.secret ? ok(after.value.secret) : fail("no-cookies");
}

/** Empties the cookie. It succeeds only when the host has seen it empty. */
export async function eraseSecret(): Promise<Result<null, CookieError>> {
  let held: string | null = null;
  // Another tab's visit can renew the cookie just as it is erased.
  for (let tries = 0; tries < 5; tries++) {
    const answer = await ask({ secret: null, replaces: held });
    if (!answer.ok) return answer;
    held = answer.value.secret;
    if (!held) return ok(null);
  }
  return fail("unreachable");
}
