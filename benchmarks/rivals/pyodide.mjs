// Runs a Python script in Pyodide, with a folder on its path.
// Usage: node pyodide.mjs SCRIPT FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/source')");
pyodide.runPython(readFileSync(script, "utf8"));
