// A worker that starts Python, imports the games, and hands back its memory. See js/snapshot.js.
const PREPARE = `
import early_code
early_code.install()
from candlebre.browser import snapshot
snapshot.prepare()
`;

async function take(interpreter) {
  const { loadPyodide } = await import(interpreter);
  const indexURL = new URL(".", interpreter).href;
  const pyodide = await loadPyodide({ indexURL, _makeSnapshot: true });
  const initialSize = pyodide._module.HEAP8.length;
  for (const archive of ["early.zip", "late.zip"]) {
    pyodide.unpackArchive(await (await fetch(archive)).arrayBuffer(), "zip");
  }
  pyodide.runPython(PREPARE);
  // Pyodide cannot restore a memory that has grown.
  if (pyodide._module.HEAP8.length > initialSize) throw new Error("The snapshot is too large");
  const words = new Uint32Array(pyodide.makeMemorySnapshot().buffer);
  // A new memory is all zeros, so those at the end need not be kept.
  return words.slice(0, words.findLastIndex(Boolean) + 1).buffer;
}

onmessage = ({ data }) =>
  take(data).then(
    (memory) => postMessage(memory, [memory]),
    (error) => {
      console.warn("No snapshot was made:", error);
      postMessage(null);
    },
  );
