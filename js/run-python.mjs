// For the build: runs a Python script in Pyodide under Node, with a folder mounted as /job.
// Usage: node run-python.mjs SCRIPT FOLDER [STANDARD_LIBRARY_ZIP]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
// A fixed seed makes bytecode repeatable. Without column numbers it is a tenth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/job", folder);
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
