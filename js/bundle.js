// How esbuild bundles the page, for every host.
import { fileURLToPath } from "node:url";

export const OPTIONS = {
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  banner: { js: "/* Built from js/src. Holds Preact (MIT licence, (c) Jason Miller). */" },
};
