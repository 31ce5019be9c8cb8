// Bundles scripts of js/src/site, with constants filled in from the JSON on standard input.
//
//     node bundle.js FOLDER SCRIPT...
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { OPTIONS } from "../bundle.js";

const [outdir, ...scripts] = process.argv.slice(2);
const constants = Object.entries(await json(process.stdin));
await build({
  ...OPTIONS,
  outdir,
  entryPoints: scripts.map((name) => `src/site/${name}`),
  define: Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)])),
});
