import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { npm, root } from "./run.mjs";

/**
 * @param {string} path
 * @returns {Record<string, unknown> | undefined}
 */
function readJson(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/**
 * Installs the locked packages, unless they are all there already.
 * @returns {void}
 */
export function ensurePackages() {
  const locked = Object.entries(readJson("package-lock.json").packages).filter(
    ([path, entry]) => path && !entry.optional,
  );
  if (locked.every(([path, { version }]) => readJson(`${path}/package.json`)?.version === version)) return;
  console.error("Installing tokentab's packages…");
  // During `npm install --global`, this npm would otherwise inherit global mode.
  npm("ci", "--global=false", "--prefix", root, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

/**
 * Builds the SQLite addon if it is missing, or was built for another Node.
 * @returns {void}
 */
export function ensureAddon() {
  const { status } = spawnSync(process.execPath, ["-e", 'require("better-sqlite3")(":memory:")'], { cwd: root });
  if (status === 0) return;
  console.error("Setting up SQLite for this version of Node. This can take a minute…");
  npm("rebuild", "better-sqlite3", "--ignore-scripts=false");
}
