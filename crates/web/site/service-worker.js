// Keeps a copy of the page, so that it opens with no network. A visit shows the copy, and fetches the next one.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "pravidla";
const PAGE = scope.registration.scope;

async function refresh() {
  await (await caches.open(CACHE)).add(new Request(PAGE, { cache: "no-cache" }));
}

scope.addEventListener("install", (event) => event.waitUntil(refresh().then(() => scope.skipWaiting())));

scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode !== "navigate" || ![PAGE, `${PAGE}index.html`].includes(origin + pathname)) return;
  event.respondWith(caches.match(PAGE).then((copy) => copy ?? fetch(event.request)));
  // With no network, the copy stays as it is.
  event.waitUntil(refresh().catch(() => {}));
});
