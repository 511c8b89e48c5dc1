// Keeps one whole version of the page, and answers from it. The build puts `VERSION` and `FILES`
// before this text, so a browser finds the worker changed whenever any file is.

// Other sites, and other copies of this page, may share the host.
const PREFIX = `paixing ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (file) => {
    // An asset's name has its hash in it, so any copy is the right one.
    if (!file.startsWith("assets/")) return cache.add(new Request(file, { cache: "no-cache" }));
    const copy = await caches.match(file, { ignoreVary: true });
    return copy ? cache.put(file, copy) : cache.add(file);
  };
  await Promise.all(FILES.map(keep));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
