// Keeps a whole copy of the site, and answers from it without asking the network.
// It stores only the files in `BUILT`, which the build puts above, so never a user's.
/* global BUILT */
const ROOT = registration.scope;
const PAGE = "index.html";
const VERSION_FOLDER = /^v-[0-9a-f]{12}(?=\/)/;

// Several sites may share an origin, and with it the caches and the locks.
const copyOf = (version) => `c07lint ${ROOT} ${version}`;
const OWN = copyOf(BUILT.version);
const copies = async () => (await caches.keys()).filter((name) => name.startsWith(copyOf("")));
const addressOf = (path) => ROOT + path.split("/").map(encodeURIComponent).join("/");
const stored = (path, cacheName) => caches.match(addressOf(path), { cacheName, ignoreVary: true });

function pathOf(url) {
  const [address] = url.split(/[?#]/);
  return address.startsWith(ROOT) ? decodeURIComponent(address.slice(ROOT.length)) || PAGE : "";
}

async function isAsBuilt(path, data) {
  // Some hosts add to the HTML that they serve.
  if (path === PAGE) return new TextDecoder().decode(data).includes(`${BUILT.version}/`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return [...digest].map((n) => n.toString(16).padStart(2, "0")).join("") === BUILT.digests[path];
}

/** From an older copy if the file has not changed, else from the browser's cache or the host. */
async function obtain(path, older) {
  const inCopy = (name) => stored(path.replace(VERSION_FOLDER, name.split(" ").at(-1)), name);
  const sources = [
    ...older.map((name) => () => inCopy(name)),
    () => fetch(addressOf(path)),
    () => fetch(addressOf(path), { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const data = response?.ok && (await response.arrayBuffer());
    // Made anew, since a browser refuses a stored page that came by a redirect.
    if (data && (await isAsBuilt(path, data))) return new Response(data, response);
  }
  throw new Error(`${path} is missing, or is not of this version`);
}

/** Whole or not at all. */
async function store() {
  const paths = Object.keys(BUILT.digests);
  if ((await Promise.all(paths.map((path) => stored(path, OWN)))).every(Boolean)) return;
  const older = await copies();
  const responses = await Promise.all(paths.map((path) => obtain(path, older)));
  const cache = await caches.open(OWN);
  try {
    for (const [index, path] of paths.entries()) await cache.put(addressOf(path), responses[index]);
  } catch (error) {
    await caches.delete(OWN);
    throw error;
  }
}

/** Each open tab holds a lock with the name of the copy that it runs from. */
async function deleteUnused() {
  const [names, tabs] = [await copies(), await clients.matchAll({ includeUncontrolled: true })];
  const { held } = await navigator.locks.query();
  const inUse = held.map(({ name }) => name).filter((name) => name.startsWith(copyOf("")));
  const isTabStarting = tabs.filter(({ url }) => pathOf(url) === PAGE).length > inUse.length;
  if (isTabStarting || registration.installing || registration.waiting) return;
  for (const name of names) if (name !== OWN && !inUse.includes(name)) await caches.delete(name);
}

// It takes over at once, since a tab that is open goes on asking for its own version's folder.
addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  const version = Object.hasOwn(BUILT.digests, path) ? BUILT.version : path.match(VERSION_FOLDER)?.[0];
  if (!version || event.request.method !== "GET") return;
  const kept = stored(path, copyOf(version)).catch(() => null);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

// A page asks which version is kept. The browser may have dropped the copy since it was stored.
addEventListener("message", (event) => {
  const answer = (version) => event.ports[0].postMessage(version);
  const kept = Promise.all([store(), clients.claim()]).then(deleteUnused);
  event.waitUntil(kept.then(() => answer(BUILT.version), () => answer(null)));
});
