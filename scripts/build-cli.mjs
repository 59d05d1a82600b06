// Bundles the command line and its workers into dist/, leaving dist/web as it is.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, watch } from "rolldown";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { root } from "./run.mjs";
import { valuesOf } from "./values-of.mjs";

const dist = join(root, "dist");
const workers = readdirSync(join(root, "workers")).filter((file) => /(?<!\.test)\.ts$/.test(file));

mkdirSync(dist, { recursive: true });
for (const file of readdirSync(dist)) if (file !== "web") rmSync(join(dist, file), { recursive: true });
writeFileSync(join(dist, "package.json"), JSON.stringify({ type: "commonjs" }));

/** Each of these needs a great deal of code to work out a little data. */
const evaluated = {
  name: "evaluated",
  load: { filter: { id: /(?:listed-models|report-list)\.ts$/ }, handler: valuesOf },
};

/**
 * CommonJS: Node's loader of ES modules would take half the hook's budget, and slow each report.
 * @type {(input: string, output?: import("rolldown").OutputOptions) => import("rolldown").BuildOptions}
 */
const bundle = (input, output) => ({
  ...BUNDLE_OPTIONS,
  input,
  transform: { ...BUNDLE_OPTIONS.transform, define: { BUNDLE_FOLDER: "__dirname" } },
  plugins: [evaluated],
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: join(dist, "modules"),
    chunkFileNames: `${basename(input, ".ts")}-[name]-[hash].js`,
    format: "cjs",
    strict: true,
    minify: true,
    ...output,
  },
});

const bundles = [
  bundle("cli/main.ts", { dir: dist, entryFileNames: "cli.js" }),
  // What a command imports with `import()` is a file of its own, which is read only then.
  bundle("cli/hook.ts"),
  bundle("cli/status-line.ts"),
  bundle("cli/run.ts", { codeSplitting: { groups: [{ name: "start", test: /cli.(?:run|commands.report)\.ts$/ }] } }),
  // These run for long, and an upgrade may replace the files meanwhile.
  ...["cli/mcp.ts", ...workers.map((file) => `workers/${file}`)].map((file) => bundle(file, { codeSplitting: false })),
];

if (process.argv.includes("--watch")) {
  watch(bundles).on("event", (event) => event.code === "ERROR" && console.error(event.error.message));
} else {
  await Promise.all(bundles.map((options) => build(options)));
  chmodSync(join(dist, "cli.js"), 0o755);
}
