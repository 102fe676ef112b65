// What PyScript loads as its interpreter, in the page and in the worker: Pyodide, made to start
// with storage refused and on hosts that know no modern file types, and to fail aloud.

// Pyodide avoids a crash on an iPad (WebKit bug 293113), which it knows by what `navigator` says.
// A worker's `navigator` does not show it, so the page sends its own answers in this file's address.
// They must be in place before Pyodide is imported.
for (const [name, json] of new URL(import.meta.url).searchParams) {
  Object.defineProperty(navigator, name, { value: JSON.parse(json) });
}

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

// The whole factory is replaced. A method that is only set on WebKit's own does not always stay.
Object.defineProperty(globalThis, "indexedDB", { value: { open: openEmptyDatabase }, configurable: true });

// The library is an uncompressed zip, gzipped whole. That is smaller than a compressed zip, and the
// browser inflates it faster than Python would. Named .gz, some hosts would inflate it on the way.
async function fetchLibrary() {
  const response = await fetch(new URL("python_stdlib.bin", import.meta.url));
  if (!response.ok) throw new Error(`python_stdlib.bin: ${response.status}`);
  const zip = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return URL.createObjectURL(await zip.blob());
}

// Begun now, while PyScript is still reading its settings. `loadPyodide` reports any failure.
const parts = Promise.all([fetchLibrary(), import("./pyodide.js"), import("./pyodide.asm.js")]);
parts.catch(() => {});

// The page calls this while PyScript is still loading, and PyScript is then given the same start.
let started;
export async function loadPyodide({ stdout, stderr } = {}) {
  started ??= start();
  const pyodide = await started;
  if (stdout) pyodide.setStdout({ batched: stdout });
  if (stderr) pyodide.setStderr({ batched: stderr });
  return pyodide;
}

async function start() {
  const { instantiateStreaming } = WebAssembly;
  const [stdLibURL, { loadPyodide: load }, { default: createPyodideModule }] = await parts;
  const indexURL = new URL(".", import.meta.url).href;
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
      load({ indexURL, stdLibURL, createPyodideModule }).then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    URL.revokeObjectURL(stdLibURL);
  }
}
