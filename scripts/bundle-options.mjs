import { root } from "./run.mjs";

/** @type {import("esbuild").BuildOptions} How TypeScript becomes something that Node runs. */
export const BUNDLE_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  external: ["better-sqlite3"],
  // Bundled CommonJS libraries use `__filename` and `require`, which ES modules lack.
  define: { __filename: "import.meta.filename" },
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
};
