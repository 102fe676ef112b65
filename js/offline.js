// The page's side of sw.js: store the site, say when that is done, and offer updates.
window.candlebreOffline = (() => {
  const root = document.documentElement;
  // The stylesheet lies in this version's own folder, so its path tells the worker who is asking.
  const VERSION = document.querySelector("link[rel=stylesheet]").getAttribute("href");
  const UPDATE_CHECK_MS = 60 * 60 * 1000;
  const TAKE_OVER_MS = 3000;
  const RELOAD_MS = 10_000;

  function check(worker) {
    worker?.postMessage({ check: VERSION, languages: [root.lang, ...candlebreLanguage.inUse()] });
  }

  function offerWaitingUpdate(registration) {
    if (registration.waiting && registration.active) root.dataset.update = "ready";
  }

  function watch(registration) {
    registration.onupdatefound = () =>
      registration.installing?.addEventListener("statechange", ({ target }) => {
        if (target.state === "installed") offerWaitingUpdate(registration);
      });
    registration.onupdatefound();
    offerWaitingUpdate(registration);
  }

  async function register() {
    try {
      const workers = navigator.serviceWorker;
      const registration = await workers.register("sw.js", { updateViaCache: "none" });
      watch(registration);
      check(registration.active);
      return registration;
    } catch {
      // Offline, or with storage refused, the games play on as they are.
    }
  }

  function showMoved(how) {
    if (how) root.dataset.moved = how;
    else delete root.dataset.moved;
  }

  // Gives the address back to its host. Saved games stay where they are.
  async function leave() {
    const registration = await navigator.serviceWorker.getRegistration();
    const prefix = `candlebre ${registration?.scope} `;
    await registration?.unregister();
    for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
    location.reload();
  }

  // A new build removes the folders of the old one, which a page that is not stored still needs.
  async function reloadIfRebuilt() {
    try {
      const response = await fetch(location.pathname + location.search, { cache: "reload" });
      const newest = (await response.text()).match(/app-[0-9a-f]+\/style\.css/)?.[0];
      if (!response.ok || !newest || newest === VERSION) return;
    } catch {
      return;
    }
    // A move made from now on would not be in the address that is being loaded.
    document.body.inert = true;
    location.reload();
    // With a game unsaved the browser asks first, and the player may choose to stay.
    await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
    document.body.inert = false;
  }

  // The browser looks for an update whenever the page loads, which on a home screen is seldom.
  async function refresh() {
    if (navigator.onLine) (await register())?.update().catch(() => {});
  }

  function servesThisPage() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false;
    }
  }

  // Version 1.0 left a 26 MB snapshot of Python's memory on each device, under this name.
  async function freeSnapshot() {
    const name = `candlebre-snapshot ${new URL(".", location.href)}`;
    localStorage.removeItem(name);
    await caches.delete(name);
  }

  function store() {
    freeSnapshot().catch(() => {});
    try {
      const workers = navigator.serviceWorker;
      workers.onmessage = ({ data }) => {
        if ("moved" in data) showMoved(data.moved);
        else if (data.stored) root.dataset.offline = "ready";
        else delete root.dataset.offline;
      };
      let controlled = servesThisPage();
      workers.addEventListener("controllerchange", () => {
        // Another tab has taken an update. This one keeps its own version until it is reloaded.
        if (controlled) root.dataset.update = "ready";
        controlled = true;
        check(workers.controller);
      });
    } catch {
      return;
    }
    register();
    for (const occasion of ["online", "candlebre:menu"]) addEventListener(occasion, refresh);
    setInterval(refresh, UPDATE_CHECK_MS);
  }

  async function reloadNewest() {
    try {
      const { waiting } = await navigator.serviceWorker.getRegistration();
      waiting.postMessage("take over");
      await new Promise((resolve) => {
        waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve());
        setTimeout(resolve, TAKE_OVER_MS);
      });
    } catch {
      // No update is waiting.
    }
    location.reload();
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest?.('[data-boot="update"]')) reloadNewest();
    if (target.closest?.('[data-boot="leave"]')) leave();
  });

  return { servesThisPage, store, reloadNewest, reloadIfRebuilt };
})();
