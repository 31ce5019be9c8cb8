// Draws an SVG as square PNGs beside it, since a phone's home screen takes no SVG.
//
//     node icons.js ICON.svg BACKGROUND SIZE...
import { readFile, writeFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [path, background, ...sizes] = process.argv.slice(2);
await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const svg = await readFile(path, "utf8");
for (const size of sizes) {
  const picture = new Resvg(svg, { background, fitTo: { mode: "width", value: Number(size) } });
  await writeFile(path.replace(/\.svg$/, `-${size}.png`), picture.render().asPng());
}
