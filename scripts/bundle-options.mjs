import { root } from "./run.mjs";

/** @type {import("esbuild").BuildOptions} How TypeScript becomes something that Node runs. */
export const BUNDLE_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20.19",
  external: ["better-sqlite3"],
  logLevel: "warning",
};
