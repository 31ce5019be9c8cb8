// Bundles the page into bonsai_widget/static. With --check, fails if that is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "src/index.jsx", out: "board" },
    { in: "src/styles/index.css", out: "board" },
  ],
  outdir: "../bonsai_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  banner: { js: "/* Built from js/src. Holds Preact (MIT licence, (c) Jason Miller). */" },
  write: false,
});

for (const file of outputFiles) {
  if (!process.argv.includes("--check")) {
    await writeFile(file.path, file.contents);
  } else if ((await readFile(file.path, "utf8").catch(() => "")) !== file.text) {
    console.error(`${file.path} is out of date: run "make bundle".`);
    process.exitCode = 1;
  }
}
