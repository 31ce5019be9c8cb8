// Bundles the page into bonsai_widget/static. With --check, fails if that is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { OPTIONS } from "./bundle.js";

const options = { ...OPTIONS, outdir: "../bonsai_widget/static", write: false };
const builds = await Promise.all([
  build({
    ...options,
    entryPoints: [
      { in: "src/index.jsx", out: "board" },
      { in: "src/server/main.jsx", out: "app" },
      { in: "src/index.css", out: "board" },
      { in: "src/standalone/main.jsx", out: "standalone" },
    ],
  }),
  // The cover must be able to tell an old browser that it is too old.
  build({
    ...options,
    entryPoints: ["src/page/cover.js", "src/page/cover.css"],
    format: "iife",
    target: "es2015",
    banner: {},
  }),
]);

for (const file of builds.flatMap(({ outputFiles }) => outputFiles)) {
  if (!process.argv.includes("--check")) {
    await writeFile(file.path, file.contents);
  } else if ((await readFile(file.path, "utf8").catch(() => "")) !== file.text) {
    console.error(`${file.path} is out of date: run "make bundle".`);
    process.exitCode = 1;
  }
}
