// Keeps one whole release for offline use. The build declares RELEASE above this script.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lifecycle */
/** @typedef {Lifecycle & {request: Request, respondWith(answer: Promise<Response>): void}} Fetch */
/**
 * @typedef {object} Scope
 * @prop {ServiceWorkerRegistration} registration
 * @prop {() => Promise<void>} skipWaiting
 * @prop {{claim(): Promise<void>}} clients
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const HOME = new URL("./", location.href).href;
// Other copies of the game may share this origin, and each looks after its own caches.
const FAMILY = `gofish:${HOME}#`;
const CACHE = FAMILY + RELEASE;
const [GAME, WORKSHOP] = ["index.html", "workshop.html"];
const PAGES = [GAME, WORKSHOP];
const ICONS = ["icon-192.png", "icon-512.png"];
const PATIENCE = 10_000; // Milliseconds.

/** The page that first registers us sends its own text, unless it is closed. @type {Promise<string>} */
const offered = new Promise((resolve) => {
  addEventListener("message", ({ data }) => resolve(data.join("")));
  setTimeout(resolve, PATIENCE, "");
});

/** A host's cache can lag behind a deploy, and a download can break off. @param {string} page */
const isSound = (page) =>
  page.includes(`"release":"${RELEASE}"`) && page.includes("<template data-end-of-page");

/** @param {string} name @param {string} page */
async function keepPage(name, page) {
  if (!isSound(page)) throw new Error(`${name} is not of release ${RELEASE}`);
  const kept = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(CACHE)).put(HOME + name, kept);
}

/** @param {string} name */
const fetchAfresh = (name) => fetch(name, { cache: "no-cache" });

async function install() {
  const page = worker.registration.active ? "" : await offered;
  await keepPage(GAME, isSound(page) ? page : await (await fetchAfresh(GAME)).text());
  // Whoever has the workshop offline stays with the old release until the new one has it too.
  if (await caches.match(HOME + WORKSHOP)) {
    const response = await fetchAfresh(WORKSHOP);
    if (response.status !== 404) await keepPage(WORKSHOP, await response.text());
  }
  await (await caches.open(CACHE)).addAll(ICONS);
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
  const response = await (name === WORKSHOP
    ? fetch(event.request.url.replace(/[?#].*/, ""), { cache: "no-cache", redirect: "manual" })
    : fetch(event.request));
  const keep = async () => keepPage(name, await response.clone().text());
  if (PAGES.includes(name)) event.waitUntil(keep().catch(() => {}));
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
  if ([...PAGES, ...ICONS].includes(name)) event.respondWith(answer(event, name));
});
