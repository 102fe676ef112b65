// Runs a Python script in Pyodide, with some folders on its path.
// Usage: node pyodide.mjs SCRIPT FOLDER ...
import { openSync, readFileSync, readSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
// Pyodide's own input sleeps between polls, which would be counted as thinking.
const input = openSync("/dev/stdin");
pyodide.setStdin({ read: (buffer) => readSync(input, buffer) });
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/source${number}`, folder);
  pyodide.runPython(`import sys; sys.path.append('/source${number}')`);
}
pyodide.runPython("sys.dont_write_bytecode = True");
pyodide.runPython(readFileSync(script, "utf8"));
