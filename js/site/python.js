// Runs a Python script in Pyodide, which alone can make its own bytecode.
//
//     node python.js SCRIPT FOLDER STDLIB [ARGUMENT...]
//
// The script starts in that folder, and Python starts from that zip of its standard library.
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...rest]);
try {
  pyodide.runPython(await readFile(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
