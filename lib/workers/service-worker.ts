// The service worker. `scripts/lib/worker.js` bundles it into `sw.js`, with the list of every file in the export.
import { CacheFirst, NetworkOnly, type PrecacheEntry, Serwist } from "serwist";

// TypeScript cannot hold a worker's types and a page's in one project, so the few that are used stand here.
type LifeEvent = Event & { waitUntil: (work: Promise<unknown>) => void };
type InstallEvent = Parameters<Serwist["handleInstall"]>[0];
type RoutingEvent = Event & { addRoutes?: (route: object) => Promise<void> };
declare const self: EventTarget & { registration: ServiceWorkerRegistration; __SW_MANIFEST: PrecacheEntry[] };

const PARTS = "/_next/static/";
const OLD_PARTS = `svarta-maja-previous-${self.registration.scope}`;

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

/** Lets a browser that can take the scripts, styles and fonts straight from the caches, without a turn in this worker. */
async function routePastWorker(event: RoutingEvent): Promise<void> {
  await event.addRoutes?.({ condition: { urlPattern: `.${PARTS}*` }, source: "cache" });
}

self.addEventListener("install", (event) => {
  routePastWorker(event).catch(() => {});
  void serwist.handleInstall(event as InstallEvent);
});
self.addEventListener("fetch", (event) => serwist.handleFetch(event));
self.addEventListener("activate", (event) => {
  const dropOutdated = (): Promise<unknown> => serwist.handleActivate(event);
  (event as LifeEvent).waitUntil(keepOldParts().then(dropOutdated, dropOutdated));
});
