import { root } from "./run.mjs";

/** @type {import("rolldown").InputOptions} How TypeScript becomes something that Node runs. */
export const BUNDLE_OPTIONS = {
  cwd: root,
  platform: "node",
  external: ["better-sqlite3", "@playwright/test"],
  // The CommonJS build of jsonc-parser loads its parts in a way that no bundler can follow.
  resolve: { alias: { "@": root, "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
  transform: { target: "node20.19" },
  checks: { moduleLevelDirective: false, ineffectiveDynamicImport: false, pluginTimings: false },
};
