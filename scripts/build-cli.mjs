// Bundles the command line and its workers into dist/, leaving dist/web as it is.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { root } from "./run.mjs";

const dist = join(root, "dist");
const workers = readdirSync(join(root, "workers")).filter((file) => /(?<!\.test)\.ts$/.test(file));

mkdirSync(dist, { recursive: true });
for (const file of readdirSync(dist)) if (file !== "web") rmSync(join(dist, file), { recursive: true });

await build({
  ...BUNDLE_OPTIONS,
  entryPoints: [
    { in: "cli/main.ts", out: "cli" },
    ...workers.map((file) => ({ in: `workers/${file}`, out: basename(file, ".ts") })),
  ],
  outdir: dist,
  // Dynamic imports stay lazy. Chunks lie beside the workers, so that any of them can start one by a relative URL.
  splitting: true,
  chunkNames: "[name]-[hash]",
  minify: true,
}).catch(() => process.exit(1));
