import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

/**
 * Runs a program in the package's folder, and exits with its status if it fails.
 * Its output goes to standard error, so that `npm start -s -- report` prints only the report.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, args) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["inherit", process.stderr, "inherit"],
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script with this very Node.
 * @param {string[]} args
 * @returns {void}
 */
export function node(...args) {
  run(process.execPath, args);
}

/**
 * Runs the npm that started this script.
 * @param {string[]} args
 * @returns {void}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  if (script) node(script, ...args);
  else run("npm", args);
}
