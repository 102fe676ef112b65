// What PyScript loads as its interpreter, in the page and in the worker: Pyodide, made to start
// with storage refused and on hosts that know no modern file types, and to fail aloud.
import { loadPyodide as load, version } from "./pyodide.js";

export { version };

// PyScript never starts if IndexedDB is refused, though it only wants a cache of packages, and we
// install none. It always gets an empty stand-in, which is also quicker than a real database.
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

function openEmptyDatabase() {
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  return answer({ transaction: () => ({ objectStore: () => store }), close() {} });
}

try {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, ...rest) =>
    name.startsWith("IDBMap/") ? openEmptyDatabase() : open(name, ...rest);
} catch {
  const value = { open: openEmptyDatabase };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
}

export async function loadPyodide(options) {
  const { instantiateStreaming } = WebAssembly;
  const createPyodideModule = async (settings) =>
    (await import("./pyodide.asm.js")).default(settings);
  const instantiate = async (response, imports) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  try {
    return await new Promise((resolve, reject) => {
      // Left alone, Pyodide logs a failure here and then waits for ever.
      WebAssembly.instantiateStreaming = (request, imports) => {
        const instance = request.then((response) => instantiate(response, imports));
        instance.catch(reject);
        return instance;
      };
      load({ ...options, createPyodideModule }).then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
