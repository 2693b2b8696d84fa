// The cookie that keeps the secret of a person's own copy when the browser erases the rest. Nothing here is stored.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { ORIGIN_HEADER, parseJson, type SecretAnswer, secretChangeSchema } from "../lib/sync/transport/messages";

/** The longest that a browser keeps a cookie. */
const LIFE_SECONDS = 400 * 86_400;
const LONGEST_BODY = 200;

export interface SecretRequest {
  method: string | undefined;
  /** As the browser has it, with any sub-path. */
  path: string;
  header: (name: string) => string | null | undefined;
  body: AsyncIterable<Uint8Array> | null;
}

export interface SecretResponse {
  status: number;
  headers: [name: string, value: string][];
  body?: string;
}

const PRIVATE: SecretResponse["headers"] = [
  ["Cache-Control", "no-store"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
];

/**
 * The page's origin, if it is this site's own. Another site's page cannot add a header without asking first, which is
 * never granted. That holds over plain HTTP and behind a proxy too, where `Sec-Fetch-Site` or `Host` cannot tell.
 */
function ownOrigin({ method, header }: SecretRequest): URL | undefined {
  const origin = header("origin") ?? "";
  const isOwn = header(ORIGIN_HEADER) === origin && (header("sec-fetch-site") ?? "same-origin") === "same-origin";
  return method === "POST" && isOwn && URL.canParse(origin) ? new URL(origin) : undefined;
}

async function textOf(body: SecretRequest["body"]): Promise<string> {
  let text = "";
  for await (const chunk of body ?? []) {
    text += new TextDecoder().decode(chunk);
    if (text.length > LONGEST_BODY) return "";
  }
  return text;
}

/**
 * Renews the cookie, or changes it if the phone names what it holds, and answers with what it held.
 *
 * Each secret gets a cookie name of its own, so two tabs that ask at once cannot overwrite each other. Browsers send
 * the oldest cookie first, or sort by name, which starts with the time. The first is kept, and the others removed.
 */
export async function answerAboutSecret(request: SecretRequest, copies: boolean): Promise<SecretResponse> {
  const origin = ownOrigin(request);
  if (!origin) return { status: 403, headers: PRIVATE };
  const change = secretChangeSchema.safeParse(parseJson(await textOf(request.body))).data;
  if (!change) return { status: 400, headers: PRIVATE };

  const isSecure = origin.protocol === "https:";
  // A browser shares cookies between a host's ports, which may be different sites.
  const prefix = `${isSecure ? "__Secure-" : ""}svarta-maja${origin.port}-`;
  const pattern = new RegExp(`(?:^|; *)(${prefix}\\w+)=([0-9a-f]{32})(?=;|$)`, "g");
  const sent = [...(request.header("cookie") ?? "").matchAll(pattern)].map(([, name, secret]) => ({ name, secret }));
  const held = sent[0]?.secret ?? null;

  let kept = sent[0];
  if (change.replaces === held && change.secret !== held) {
    const name = prefix + Date.now().toString(36) + bytesToHex(randomBytes(4));
    if (!change.secret) kept = undefined;
    else if (copies) kept = { name, secret: change.secret };
  }
  const sameSite = `SameSite=Strict${isSecure ? "; Secure" : ""}`;
  const attributes = `Path=${request.path}; HttpOnly; ${sameSite}`;
  // Holds no secret. It lets a page whose storage was erased know before its first paint that a history is coming,
  // and in which language and theme to say so.
  const signName = `maja-copy${origin.port}`;
  const signed = new RegExp(`(?:^|; *)${signName}=(\\w+\\.\\w+)(?=;|$)`).exec(request.header("cookie") ?? "")?.[1];
  const sign = `${signName}=${change.appearance ?? signed ?? 1}; Max-Age=${kept ? LIFE_SECONDS : 0}; Path=${request.path.replace(/relay\/secret$/, "")}`;
  const cookies = [
    ...sent.filter(({ name }) => name !== kept?.name).map(({ name }) => `${name}=; Max-Age=0`),
    ...(kept ? [`${kept.name}=${kept.secret}; Max-Age=${LIFE_SECONDS}`] : []),
  ];
  return {
    status: 200,
    headers: [
      ...PRIVATE,
      ["Content-Type", "application/json"],
      ...cookies.map((cookie): [string, string] => ["Set-Cookie", `${cookie}; ${attributes}`]),
      ...(cookies.length > 0 ? [["Set-Cookie", `${sign}; ${sameSite}`] satisfies [string, string]] : []),
    ],
    body: JSON.stringify({ secret: held, copies } satisfies SecretAnswer),
  };
}
