// The service worker. It keeps each version whole, in a cache of its own. A hotel's login page can
// come in place of any file, so each of this version's is checked on its way in and on its way out.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in.
const VERSION = "{build:version}";
/** @type {Record<string, {sha256: string}>} */
const FILES = JSON.parse(`{build:files}`);

const PAGE = "./";
// Other sites may share this host, and so its caches.
const PREFIX = `lianliankan ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(worker.registration.scope, "");
  if (path === "" || path === "index.html") {
    event.respondWith(answer(PAGE, event));
  } else if (event.request.method === "GET") {
    event.respondWith(Object.hasOwn(FILES, path) ? answer(path, event) : answerOther(path, event.request));
  }
  // By now the tab that is starting this version counts among the clients.
  if (path === `${VERSION}/main.js`) event.waitUntil(dropOlderVersions());
});

/** If it fails, the next try goes on from the files that it has. */
async function install() {
  await Promise.all(Object.keys(FILES).map(obtain));
  await obtain(PAGE);
  await worker.skipWaiting();
}

/** @param {string} path */
async function obtain(path) {
  if ((await kept(path)) || (await keep(path, await fetch(path)))) return;
  // The browser's own cache may be what holds the bad copy.
  if (!(await keep(path, await fetch(path, { cache: "reload" })))) throw new Error(`${path} is not this version's`);
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function answer(path, event) {
  const copy = await kept(path).catch(() => undefined);
  if (copy) return copy;
  const response = await fetch(event.request);
  event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

/**
 * A tab that is still playing an older version finds its files in that version's cache.
 * @param {string} path
 * @param {Request} request
 */
async function answerOther(path, request) {
  return (await caches.match(path, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

/**
 * The cache's copy. One that fails its check is dropped.
 * @param {string} path
 */
async function kept(path) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(path, { ignoreVary: true });
  if (!copy || (await isGenuine(path, copy).catch(() => false))) return copy;
  await cache.delete(path, { ignoreVary: true });
  return undefined;
}

/**
 * Says whether it passed its check.
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  if (!response.ok || !(await isGenuine(path, response))) return false;
  // A copy, since a browser refuses a page that remembers having been redirected.
  await (await caches.open(CACHE)).put(path, new Response(response.body, response));
  return true;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isGenuine(path, response) {
  // Some hosts add to a page, so it has no hash.
  if (path === PAGE) return (await response.clone().text()).includes(`${VERSION}/main.js`);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === FILES[path].sha256;
}

/** Only when no other tab could be using them. */
async function dropOlderVersions() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // Oldest first. A later one belongs to a version that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}
