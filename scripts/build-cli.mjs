// Bundles the command line and its workers into dist/, leaving dist/web as it is.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { root } from "./run.mjs";

const dist = join(root, "dist");
const modules = join(dist, "modules");
const workers = readdirSync(join(root, "workers")).filter((file) => /(?<!\.test)\.ts$/.test(file));

mkdirSync(dist, { recursive: true });
for (const file of readdirSync(dist)) if (file !== "web") rmSync(join(dist, file), { recursive: true });

await Promise.all([
  // The entry, with the hook in it, is CommonJS: Node's loader of ES modules alone would take half the hook's budget.
  build({
    ...BUNDLE_OPTIONS,
    entryPoints: ["cli/main.ts"],
    outfile: join(dist, "cli.js"),
    format: "cjs",
    define: {},
    banner: {},
    minify: true,
    plugins: [
      {
        name: "leave-out-commands",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\.\/run$/ }, () => ({ path: "./modules/run.js", external: true })),
      },
    ],
  }),
  build({
    ...BUNDLE_OPTIONS,
    entryPoints: [
      { in: "cli/run.ts", out: "run" },
      ...workers.map((file) => ({ in: `workers/${file}`, out: basename(file, ".ts") })),
    ],
    outdir: modules,
    // Dynamic imports stay lazy. Chunks lie beside the workers, so that any of them can start one by a relative URL.
    splitting: true,
    chunkNames: "[name]-[hash]",
    minify: true,
  }),
]).catch(() => process.exit(1));

writeFileSync(join(dist, "package.json"), JSON.stringify({ type: "commonjs" }));
writeFileSync(join(modules, "package.json"), JSON.stringify({ type: "module" }));
