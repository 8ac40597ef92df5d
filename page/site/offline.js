// The service worker. A new build waits until every tab of the old one has closed, so an update
// never interrupts a game.

/**
 * @typedef {Event & Pick<MessageEvent, "data" | "ports"> & {
 *   request: Request,
 *   waitUntil(work: Promise<unknown>): void,
 *   respondWith(reply: Promise<Response>): void,
 * }} WorkerEvent
 */

const scope =
  /** @type {{registration: {scope: string}, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: WorkerEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );
/** Several copies of the site may share an origin, and with it the caches. */
const PREFIX = `hangman ${scope.registration.scope} `;
const NAME = PREFIX + BUILD.name;
/** Every other file has its digest in its name, so the browser's own copy of it will do. */
const CHANGING = ["./", "hangman.html"];

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(NAME);
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: CHANGING.includes(file) ? "no-cache" : "force-cache" });
  await Promise.all(
    files.map(async (file) => {
      if (!(await cache.match(file))) await cache.add(request(file));
    }),
  );
}

/** The single file is as large as all the rest, and is needed least. */
async function keepEverything() {
  for (const files of [BUILD.first, BUILD.later, ["hangman.html"]]) await keep(files);
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);

/** An update keeps all that the old build had, since the next visit may be offline. */
async function install() {
  if ((await olderCaches()).length > 0) await keepEverything();
  else await keep(BUILD.first);
}

async function activate() {
  await scope.clients.claim();
  for (const name of await olderCaches()) await caches.delete(name);
}

/**
 * The page names some files, or none for all of them, and hears whether they are kept.
 * @param {WorkerEvent} message
 */
async function keepForPage({ data: files, ports: [port] }) {
  try {
    await (Array.isArray(files) ? keep(files) : keepEverything());
    port?.postMessage(true);
  } catch {
    port?.postMessage(false);
  }
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(keepForPage(event)));
scope.addEventListener("fetch", (event) => {
  // The page is asking which build the host has.
  if (event.request.cache === "no-store") return;
  const url = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  event.respondWith(
    caches.match(url, { cacheName: NAME }).then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
