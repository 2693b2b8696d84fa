// The service worker. `scripts/lib/worker.js` bundles it into `sw.js`, with the list of every file in the export.
import { CacheFirst, NetworkOnly, type PrecacheEntry, Serwist } from "serwist";

// TypeScript cannot hold a worker's types and a page's in one project, so the few that are used stand here.
type LifeEvent = Event & { waitUntil: (work: Promise<unknown>) => void };
type InstallEvent = Parameters<Serwist["handleInstall"]>[0];
declare const self: EventTarget & { registration: ServiceWorkerRegistration; __SW_MANIFEST: PrecacheEntry[] };

/** Parts too heavy to hold up the install. The build lists them. */
declare const HEAVY_PARTS: string[];

const PARTS = "/_next/static/";
const OLD_PARTS = `svarta-maja-previous-${self.registration.scope}`;
const HEAVY = `svarta-maja-heavy-${self.registration.scope}`;
const heavyUrls = HEAVY_PARTS.map((part) => new URL(part, self.registration.scope).href);

const serwist = new Serwist({
  precacheEntries: self.__SW_MANIFEST,
  precacheOptions: {
    // A page is the same file whatever its query: `/game/?id=…`.
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  },
  clientsClaim: true,
  runtimeCaching: [
    {
      matcher: ({ url }) => heavyUrls.includes(url.origin + url.pathname),
      handler: new CacheFirst({ cacheName: HEAVY, matchOptions: { ignoreSearch: true } }),
    },
    {
      matcher: ({ url }) => url.pathname.includes(PARTS),
      // It only reads: nothing from the network is added.
      handler: new CacheFirst({ cacheName: OLD_PARTS, plugins: [{ cacheWillUpdate: () => null }] }),
    },
    { matcher: ({ request }) => request.mode === "navigate", handler: new NetworkOnly() },
  ],
  fallbacks: { entries: [{ url: "404.html", matcher: ({ request }) => request.mode === "navigate" }] },
});

/** A tab that is still playing on the version before must find the parts that it loads on demand. */
async function keepOldParts(): Promise<void> {
  await caches.delete(OLD_PARTS);
  const [current, old] = await Promise.all([caches.open(serwist.precacheStrategy.cacheName), caches.open(OLD_PARTS)]);
  for (const request of await current.keys()) {
    const outgoing = request.url.includes(PARTS) && !serwist.getPrecacheKeyForUrl(request.url);
    const response = outgoing && (await current.match(request));
    if (response) await old.put(request, response);
  }
}

/** Runs once the app is ready, and at each later visit until it has succeeded. */
async function cacheHeavyParts(): Promise<void> {
  const cache = await caches.open(HEAVY);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(heavyUrls.filter((url) => !kept.includes(url)));
  for (const url of kept) if (!heavyUrls.includes(url)) await cache.delete(url);
}

self.addEventListener("install", (event) => void serwist.handleInstall(event as InstallEvent));
self.addEventListener("fetch", (event) => {
  serwist.handleFetch(event);
  const { request } = event as Event & { request: Request };
  if (request.mode === "navigate") (event as LifeEvent).waitUntil(cacheHeavyParts().catch(() => {}));
});
self.addEventListener("activate", (event) => {
  const dropOutdated = (): Promise<unknown> => serwist.handleActivate(event);
  (event as LifeEvent).waitUntil(keepOldParts().then(dropOutdated, dropOutdated));
  cacheHeavyParts().catch(() => {});
});
