// The service worker. A new build waits until every tab of the old one has closed, so an update
// never interrupts a game.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void}} WorkerEvent */

const scope =
  /** @type {{registration: {scope: string}, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: WorkerEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );
/** Several copies of the site may share an origin, and with it the caches. */
const PREFIX = `hangman ${scope.registration.scope} `;
const NAME = PREFIX + BUILD.name;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(NAME);
  // Every file but the page itself has its digest in its name, so the browser's own copy will do.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: file === "./" ? "reload" : "force-cache" });
  await Promise.all(
    files.map(async (file) => (await cache.match(file)) ?? cache.add(request(file))),
  );
}

const older = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);

// An update keeps all that the old build had, since the next visit may be offline.
scope.addEventListener("install", (event) =>
  event.waitUntil(
    older().then((names) => keep(names.length ? [...BUILD.first, ...BUILD.later] : BUILD.first)),
  ),
);
scope.addEventListener("message", (event) => event.waitUntil(keep(BUILD.later)));
scope.addEventListener("activate", (event) =>
  event.waitUntil(
    older().then((names) =>
      Promise.all([scope.clients.claim(), ...names.map((name) => caches.delete(name))]),
    ),
  ),
);
scope.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  event.respondWith(
    caches.match(url, { cacheName: NAME }).then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
