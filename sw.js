// Stores each version of the site whole, in a cache of its own, and serves from there.
// A template: `candlebre build` fills in the version and the SHA-256 of each file.
const VERSION = "${version}";
const FILES = ${files};

const SCOPE = registration.scope;
// Installed copies know their site by the start of the next line, so it must never change.
const PREFIX = `candlebre ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const HASHED_FOLDER = /^(app|runtime)-[0-9a-f]+\//;

// A file that only one language needs: its kits, which in English have no folder, or its phrases.
function languageOf(path) {
  const found = /^kits\/(?:([\w-]+)\/)?|\/languages\/([\w-]+)/.exec(path);
  return found && (found[1] ?? found[2] ?? "en");
}

const fileName = (url) => url.slice(url.lastIndexOf("/"));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const lookUp = (path, cacheName) => caches.match(SCOPE + path, { cacheName, ignoreVary: true });

async function hasDigest(response, digest) {
  if (!response?.ok) return false;
  const bytes = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === digest;
}

// Where a file might be had, cheapest first: an earlier version, the browser's cache, the host.
async function* sources(url) {
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (fileName(request.url) === fileName(url)) yield cache.match(request);
    }
  }
  yield fetch(url, { cache: "force-cache" });
  yield fetch(url, { cache: "reload" });
}

async function storeFile(cache, path) {
  const url = SCOPE + path;
  for await (const response of sources(url)) {
    if (await hasDigest(response, FILES[path])) {
      // A response remembers its address, and a module's imports would be looked for beside it.
      const moved = response.url !== url;
      return cache.put(url, moved ? new Response(await response.blob(), response) : response);
    }
  }
  throw new Error(`${path} is missing or damaged`);
}

async function storeMissingFiles(languages) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const wanted = Object.keys(FILES).filter((path) => [null, ...languages].includes(languageOf(path)));
  const missing = wanted.filter((path) => !stored.has(SCOPE + path));
  // Whatever arrives whole is kept, so that a broken download resumes where it stopped.
  const results = await Promise.allSettled(missing.map((path) => storeFile(cache, path)));
  return results.every(({ status }) => status === "fulfilled");
}

// An update brings the languages that the version before it had stored.
async function install() {
  const earlier = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const languages = new Set(earlier.flat().map(({ url }) => languageOf(url.slice(SCOPE.length))));
  if (!(await storeMissingFiles(languages))) throw new Error("The download of the site broke off");
}

async function dropOtherVersions() {
  const names = await ourCaches();
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const anotherTabIsOpen = tabs.filter(({ url }) => url.startsWith(SCOPE)).length > 1;
  if (anotherTabIsOpen || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// A browser's own update check follows no redirect and ignores a missing script, so without this
// the stored site would stand in for its host for ever. Returns "redirected", "gone" or "".
async function howMoved() {
  const options = { cache: "no-store", redirect: "manual" };
  const response = await fetch(location.href, options).catch(() => null);
  if (!response) return "";
  if (response.type === "opaqueredirect") return "redirected";
  if (!response.ok) return [404, 410].includes(response.status) ? "gone" : "";
  return (await response.text()).includes("const PREFIX = `candlebre ") ? "" : "gone";
}

// Another site on this origin, or the browser, may have emptied the cache since it was filled.
async function check(page, { check: stylesheet, languages = [] }) {
  const stored = await storeMissingFiles(languages);
  if (stored && stylesheet in FILES) await dropOtherVersions();
  page.postMessage({ stored });
  page.postMessage({ moved: await howMoved() });
}

// Chromium keeps the machine code of a first visit with its own copy of the file, not with ours.
async function withMachineCode(request) {
  const onlyIfCached = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(request.url, onlyIfCached).catch(() => null);
  return response?.ok ? response : null;
}

async function respond(request, path) {
  const compiled = path.endsWith(".wasm") && (await withMachineCode(request));
  if (compiled) return compiled;
  // A tab that was opened before an update goes on asking for the folders of its own version.
  const names = path in FILES ? [CACHE] : await ourCaches();
  for (const name of names) {
    const response = await lookUp(path, name);
    if (response) return response;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data?.check) event.waitUntil(check(event.source, event.data));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) + (address.endsWith("/") ? "index.html" : "");
  if (Object.hasOwn(FILES, path) || HASHED_FOLDER.test(path)) {
    event.respondWith(respond(request, path).catch(() => fetch(request)));
  }
});
