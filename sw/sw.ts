import { clientsClaim } from "workbox-core";
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { receiveShare } from "./share.ts";
import { workerPolicy } from "./worker-policy.ts";

declare const self: ServiceWorkerGlobalScope;

addPlugins([workerPolicy]);
// Routes live in the hash, so every address of the app is its index page, whatever the query.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// The first visit works offline without a reload. An update waits until the player accepts it.
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${self.registration.scope}share`)
    event.respondWith(receiveShare(request));
});
