/** @returns {string} `RELAY_URL` as an http or https address with no slash at the end, or "" if it is not set. */
export function relayUrl() {
  const given = process.env.RELAY_URL;
  if (!given) return "";
  const url = URL.parse(given.replace(/^ws/, "http"));
  if (url && /^https?:$/.test(url.protocol) && /^[\w.:[\]-]+$/.test(url.host)) {
    return url.origin + url.pathname.replace(/(\/relay)?\/*$/, "");
  }
  console.error(`RELAY_URL must be an address such as https://svarta-maja.example.org, not "${given}".`);
  process.exit(1);
}
