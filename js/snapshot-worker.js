// Makes and reads the snapshot for js/snapshot.js, away from the page's own thread.
const PREPARE = `
import early_code
early_code.install()
from candlebre.browser import snapshot
snapshot.prepare()
`;

async function digestOf(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

// Starts Python, imports the games, and returns its memory with a digest.
async function make({ interpreter }) {
  const { loadPyodide } = await import(interpreter);
  const pyodide = await loadPyodide({ _makeSnapshot: true });
  const initialSize = pyodide._module.HEAP8.length;
  for (const archive of ["early.zip", "late.zip"]) {
    pyodide.unpackArchive(await (await fetch(archive)).arrayBuffer(), "zip");
  }
  pyodide.runPython(PREPARE);
  // Pyodide cannot restore a memory that has grown.
  if (pyodide._module.HEAP8.length > initialSize) throw new Error("The snapshot is too large");
  const words = new Uint32Array(pyodide.makeMemorySnapshot().buffer);
  // A new memory is all zeros, so those at the end need not be kept.
  const memory = words.slice(0, words.findLastIndex(Boolean) + 1).buffer;
  return { memory, digest: await digestOf(memory) };
}

async function read({ name, key, digest }) {
  const memory = await (await caches.match(key, { cacheName: name })).arrayBuffer();
  if ((await digestOf(memory)) !== digest) throw new Error("The snapshot is damaged");
  return { memory };
}

onmessage = async ({ data }) => {
  try {
    const result = await (data.digest ? read(data) : make(data));
    postMessage(result, [result.memory]);
  } catch (error) {
    console.warn("The games will start without a snapshot:", error);
    postMessage(null);
  }
};
