// Keeps one whole release for offline use. The build declares RELEASE above this script.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lifecycle */
/** @typedef {Lifecycle & {request: Request, respondWith(answer: Promise<Response>): void}} Fetch */
const worker = /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}} */ (
  /** @type {unknown} */ (self)
);

const HOME = new URL("./", location.href).href;
// Other copies of the game may share this origin, and each looks after its own caches.
const FAMILY = `gofish:${HOME}#`;
const CACHE = FAMILY + RELEASE;
const PAGES = ["index.html", "workshop.html"];
const EXTRAS = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

/**
 * A host's cache can lag behind a deploy, so a page is kept only if it is of this release.
 * @param {string} address @param {Response} response
 */
async function keepPage(address, response) {
  const page = await response.text();
  const isWhole = page.includes("<template data-end-of-page");
  if (!response.ok || !page.includes(`"release":"${RELEASE}"`) || !isWhole) {
    throw new Error(`${address} is not of release ${RELEASE}`);
  }
  const kept = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(CACHE)).put(address, kept);
}

async function install() {
  await keepPage(`${HOME}index.html`, await fetch("index.html", { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(EXTRAS);
  // An open page is one file and needs nothing more from us, so it is safe to take over at once.
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The workshop is large, and is kept only once it has been opened. @param {Fetch} event @param {string} name */
async function answer(event, name) {
  const kept = await caches.match(HOME + name, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (PAGES.includes(name))
    event.waitUntil(keepPage(HOME + name, response.clone()).catch(() => {}));
  return response;
}

addEventListener("install", (event) => /** @type {Lifecycle} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {Lifecycle} */ (event).waitUntil(activate()));
addEventListener("fetch", (any) => {
  const event = /** @type {Fetch} */ (any);
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.startsWith(HOME) ? address.slice(HOME.length) || "index" : "";
  // A host with clean URLs redirects workshop.html to workshop.
  const name = PAGES.includes(`${path}.html`) ? `${path}.html` : path;
  if ([...PAGES, ...EXTRAS].includes(name)) event.respondWith(answer(event, name));
});
