// Bundles the command line and its workers into dist/, leaving dist/web as it is.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

const dist = join(root, "dist");
const workers = readdirSync(join(root, "workers")).filter((file) => /(?<!\.test)\.ts$/.test(file));

mkdirSync(dist, { recursive: true });
for (const file of readdirSync(dist)) if (file !== "web") rmSync(join(dist, file), { recursive: true });

await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "cli/main.ts", out: "cli" },
    ...workers.map((file) => ({ in: `workers/${file}`, out: basename(file, ".ts") })),
  ],
  outdir: dist,
  bundle: true,
  // Dynamic imports stay lazy. Chunks lie beside the workers, so that any of them can start one by a relative URL.
  splitting: true,
  chunkNames: "[name]-[hash]",
  minify: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  external: ["better-sqlite3"],
  // Bundled CommonJS libraries call `require`, which ES modules lack.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
}).catch(() => process.exit(1));
