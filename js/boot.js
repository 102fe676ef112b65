// The moments before Python runs: fetch everything at once, show progress, and explain a failure.
(() => {
  if (window.candlebreBrowser.isTooOld) return;
  const { say } = candlebreLanguage;
  const files = JSON.parse(document.currentScript.dataset.files);
  const root = document.documentElement;
  const boot = document.getElementById("boot");
  const bar = boot.querySelector("progress");
  const text = document.getElementById("boot-text");
  const retry = boot.querySelector("button");
  const absolute = (path) => new URL(path, location.href).href;
  const networkFetch = window.fetch;

  const PATIENCE_SECONDS = 30;
  const DOWNLOAD_SHARE = 85;
  let idleSeconds = 0;

  function show(state, message) {
    root.dataset.python = boot.dataset.state = state;
    text.textContent = message;
    bar.hidden = state !== "loading";
    retry.hidden = state !== "failed";
  }

  function fail(message) {
    if (boot.dataset.state === "loading") show("failed", message);
  }

  function failToLoad(path) {
    // Such a frame can load nothing from a host that does not allow every origin.
    if ("sandboxed" in root.dataset) {
      const address = location.href.split(/[?#]/)[0];
      fail(say("notInFrame", { address }));
    }
    fail(say("partMissing", { name: path.split("/").pop() }));
  }

  // A frame that is hidden may have no computed style at all.
  function lacksStylesheet() {
    const style = getComputedStyle(root);
    return style.length > 0 && !style.getPropertyValue("--brass");
  }

  function failToStart(error) {
    if (["CompileError", "SyntaxError"].includes(error?.name)) {
      fail(say("oldOrDamaged"));
      // Or the next try would get the same copies from the browser's cache.
      for (const path in files.sizes) networkFetch(path, { cache: "reload" }).catch(() => {});
    } else {
      fail(say("error", { error: error?.message ?? error }));
    }
  }

  function advance(percent) {
    idleSeconds = 0;
    if (percent > bar.value) bar.value = percent;
  }

  const total = Object.values(files.sizes).reduce((sum, size) => sum + size);
  let received = 0;

  // An archive is refused unless it has the digest that it was built with. The second try passes
  // over the browser's cache, which may hold the damaged copy.
  function fetchIntact(url, options) {
    const checked = { ...options, integrity: files.digests[url.split("/").pop()] };
    return networkFetch(url, checked).catch(() => networkFetch(url, { ...checked, cache: "reload" }));
  }

  async function download(path) {
    const response = await fetchIntact(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Counting bytes takes longer than reading them from the device.
    if (candlebreOffline.servesThisPage()) count(files.sizes[path]);
    else measure(response.clone()).catch(() => failToLoad(path));
    return response;
  }

  async function measure(response) {
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) count(chunk.value.length);
  }

  function count(bytes) {
    received += bytes;
    advance(Math.round((DOWNLOAD_SHARE * received) / total));
    if (received >= total && boot.dataset.state === "loading") {
      text.textContent = say("settingUp");
    }
  }

  // PyScript and Pyodide ask for their files one after another. Each finds its own under way.
  function downloadAll() {
    const started = new Map();
    for (const path of Object.keys(files.sizes)) {
      const response = download(path);
      response.catch(() => failToLoad(path));
      started.set(absolute(path), response);
    }
    window.fetch = (resource, options) => {
      const url = absolute(resource);
      const response = started.get(url);
      started.delete(url);
      if (!started.size) window.fetch = networkFetch;
      return response ?? networkFetch(resource, options);
    };
  }

  function attach(tag, path, properties) {
    return new Promise((onload) => {
      const onerror = () => failToLoad(path);
      const element = document.createElement(tag);
      document.head.append(Object.assign(element, properties, { onload, onerror }));
    });
  }

  async function startPython() {
    const translated = candlebreTranslation.start((name) => fetchIntact(files.languages + name));
    for (const href of files.modules) attach("link", href, { rel: "modulepreload", href });
    const morph = attach("script", files.morph, { src: files.morph });
    downloadAll();
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const [{ loadPyodide }] = await Promise.all([import(absolute(files.interpreter)), parsed]);
    loadPyodide().catch(failToStart);
    await Promise.all([morph, translated]);
    await import(absolute(files.pyscript));
  }

  // Counting ticks, not time, forgives a sleeping tab and a slow device that is hard at work.
  const watchdog = setInterval(() => {
    if (++idleSeconds >= PATIENCE_SECONDS) fail(say("stalled"));
  }, 1000);

  addEventListener("py:progress", ({ detail }) => advance(detail === "Loaded Pyodide" ? 95 : 0));
  addEventListener("unhandledrejection", ({ reason }) => failToStart(reason));
  addEventListener("candlebre:failed", failToStart);
  addEventListener("candlebre:playable", () => {
    clearInterval(watchdog);
    show("ready", "");
    if (!("embed" in root.dataset)) candlebreOffline.store();
  });
  retry.addEventListener("click", () => candlebreOffline.reloadNewest());

  window.candlebreFetch = fetchIntact;

  retry.textContent = say("retry");
  bar.setAttribute("aria-label", say("progress"));
  show("loading", say("loading"));
  if (location.protocol === "file:") {
    fail(say("fromFile"));
  } else if (typeof WebAssembly !== "object") {
    fail(say("noWebAssembly"));
  } else if (lacksStylesheet()) {
    failToLoad("style.css");
  } else {
    startPython().catch(failToStart);
  }
})();
