// Bundles the benchmark, which is TypeScript, and runs it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { root } from "./run.mjs";

const outfile = join(root, ".cache/bench.mjs");

await build({ ...BUNDLE_OPTIONS, entryPoints: ["bench/main.ts"], outfile });
await import(pathToFileURL(outfile).href);
