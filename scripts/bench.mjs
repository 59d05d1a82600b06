// Bundles the benchmark, which is TypeScript, and runs it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { ensureChromium } from "./chromium.mjs";
import { root } from "./run.mjs";

const outfile = join(root, ".cache/bench.mjs");

await build({
  ...BUNDLE_OPTIONS,
  input: "bench/main.ts",
  // Bundled CommonJS libraries use `__filename`, which ES modules lack.
  transform: { ...BUNDLE_OPTIONS.transform, define: { __filename: "import.meta.filename" } },
  output: { file: outfile, codeSplitting: false },
});
ensureChromium();
await import(pathToFileURL(outfile).href);
