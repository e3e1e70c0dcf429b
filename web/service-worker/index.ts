/** Keeps one whole release of the page, so that it opens with no network. */
import { cacheNames } from "workbox-core";
import type { PrecacheEntry } from "workbox-precaching";
import {
  addPlugins,
  createHandlerBoundToURL,
  getCacheKeyForURL,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { handlePushes } from "./push";

declare const self: ServiceWorkerGlobalScope & { RELEASE_FILES: PrecacheEntry[] };

const files = self.RELEASE_FILES;
const { scope } = self.registration;
const LAST_RELEASE = `colosseum-last-release-${scope}`;

const isAsset = ({ url }: Request) => url.startsWith(`${scope}assets/`);

/**
 * A host's cache may still give the last release's index.html. It cannot be checked by its hash as
 * the assets are, since some hosts add to the HTML that they send.
 */
async function isOfThisRelease(index: Response): Promise<boolean> {
  const named = (await index.clone().text()).match(/assets\/[\w.-]+/g);
  const known = new Set(files.map(({ url }) => url));
  return named?.some((name) => known.has(name) && name.startsWith("assets/page-")) ?? false;
}

addPlugins([
  {
    // With a file refused here the installation fails, and the last release stays.
    async cacheWillUpdate({ request, response }) {
      const isIndex = new URL(request.url).pathname.endsWith("/index.html");
      return response.ok && (!isIndex || (await isOfThisRelease(response))) ? response : null;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./], cleanURLs: false });

// Beside a site there may be other people's pages. A server has the page at every plain address.
if (self.location.search !== "?site") {
  const denylist = [/^\/(api|health|metrics)\b/, /^[^?]*\./];
  registerRoute(new NavigationRoute(createHandlerBoundToURL("index.html"), { denylist }));
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/**
 * Chromium may put off a takeover for minutes, if a request wakes the last worker as it stops. By
 * then the player can be in a game, and their page must go on with the files of its own release.
 */
async function setLastReleaseAside(): Promise<void> {
  await caches.delete(LAST_RELEASE);
  const [kept, aside] = [await caches.open(cacheNames.precache), await caches.open(LAST_RELEASE)];
  for (const request of await kept.keys()) {
    const outdated = isAsset(request) && !getCacheKeyForURL(request.url);
    const response = outdated && (await kept.match(request));
    if (response) await aside.put(request, response);
  }
}

registerRoute(
  ({ request }) => isAsset(request),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: LAST_RELEASE })) ?? fetch(request),
);

/** Two releases are never open side by side, since they share the games on this device. */
async function takeOverIfAlone(asker: MessagePort | undefined): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1)
    return asker?.postMessage("not alone");
  await setLastReleaseAside();
  await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.ports[0]));
});

handlePushes();
