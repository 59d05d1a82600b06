import { root } from "./run.mjs";

/** @type {import("esbuild").BuildOptions} How TypeScript becomes something that Node runs. */
export const BUNDLE_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20.19",
  external: ["better-sqlite3"],
  // Its CommonJS build loads its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  logLevel: "warning",
};
