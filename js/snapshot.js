// A return visit restores Python's memory from a snapshot that this device made. Pyodide calls that
// experimental, so any failure leads back to the plain start. docs/startup.md has the rules.
const snapshot = (() => {
  const root = document.documentElement;
  const files = JSON.parse(document.currentScript.dataset.files);
  const name = `candlebre-snapshot ${new URL(".", location.href)}`;
  const key = new URL(`${files.app}/snapshot`, location.href).href;
  const MOST_FAILURES = 3;
  const QUIET_MS = 2000;
  const READING_MS = 10_000;
  const MAKING_MS = 120_000;
  let lastInput = 0;
  let isInUse = false;

  function history() {
    const stored = JSON.parse(localStorage.getItem(name));
    return stored?.key === key ? stored : { key, failures: 0, digest: "" };
  }

  function note(changes) {
    localStorage.setItem(name, JSON.stringify({ ...history(), ...changes }));
  }

  function inWorker(job, patience) {
    const worker = new Worker(files.snapshotWorker, { type: "module" });
    worker.postMessage({ name, key, ...job });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
      worker.onerror = reject;
      setTimeout(reject, patience);
    }).finally(() => worker.terminate());
  }

  // Resolves to the memory, or to nothing for a plain start.
  async function read() {
    try {
      const { digest, failures } = history();
      if (!digest || "embed" in root.dataset) return;
      // An attempt is counted as a failure before it begins, so that a crash is counted too.
      note({ digest: "", failures: failures + 1 });
      const { memory } = await inWorker({ digest }, READING_MS);
      const trust = (changes) => isInUse && note({ digest, ...changes });
      addEventListener("candlebre:playable", () => trust({ failures: 0 }));
      addEventListener("pagehide", () => root.dataset.python === "loading" && trust({ failures }));
      root.dataset.start = "snapshot"; // For the tests, as is `snapshot` below.
      isInUse = true;
      return memory;
    } catch {
      // Storage is refused, or the snapshot is missing or damaged.
    }
  }

  // Returns whether this page had started from it.
  function distrust() {
    if (!isInUse) return false;
    isInUse = false;
    note({ digest: "", failures: Math.max(history().failures, 1) });
    return true;
  }

  async function make() {
    const { digest, failures } = history();
    if (digest || failures >= MOST_FAILURES) return;
    note({ failures: failures + 1 });
    const forgive = () => note({ failures });
    addEventListener("pagehide", forgive);
    try {
      const interpreter = new URL(files.interpreter, location.href).href;
      const made = await inWorker({ interpreter }, MAKING_MS);
      // Stored from here, because WebKit lost it when the worker stored it and then ended.
      await caches.delete(name);
      await (await caches.open(name)).put(key, new Response(made.memory));
      note({ digest: made.digest, failures });
      root.dataset.snapshot = "made";
    } finally {
      removeEventListener("pagehide", forgive);
    }
  }

  // Only once the site is stored, and then while neither the player nor the computer is busy.
  function makeWhenQuiet() {
    const timer = setInterval(() => {
      const { offline, update } = root.dataset;
      if (offline !== "ready" || update || snapshot.isThinking) lastInput = performance.now();
      if (performance.now() - lastInput < QUIET_MS) return;
      clearInterval(timer);
      make().catch(() => {});
    }, QUIET_MS / 4);
    lastInput = performance.now();
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, () => (lastInput = performance.now()), true);
    }
  }

  async function remove() {
    await caches.delete(name);
    localStorage.removeItem(name);
  }

  return (window.candlebreSnapshot = { read, distrust, makeWhenQuiet, remove, isThinking: false });
})();
