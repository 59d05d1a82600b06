// npm runs this before it packs the project, which it also does to install from a git URL.
import { lstatSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./install.mjs";
import { node, root } from "./run.mjs";

/**
 * During `npm install --global git+…`, npm links the package to a temporary clone, installs into that link, deletes
 * the clone and reports success. This puts back the real folder, which npm had set aside.
 * @returns {void}
 */
function repairGlobalGitInstall() {
  const { npm_config_global, npm_config_global_prefix, _PACOTE_NO_PREPARE_ } = process.env;
  if (npm_config_global !== "true" || !_PACOTE_NO_PREPARE_) return;
  const modules = join(npm_config_global_prefix, "lib/node_modules");
  const link = join(modules, "tokentab");
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(link) !== root) return;
  const setAside = readdirSync(modules).find((name) => name.startsWith(".tokentab-"));
  unlinkSync(link);
  renameSync(join(modules, setAside), link);
}

repairGlobalGitInstall();
ensurePackages();
node("scripts/build.mjs", "--if-stale");
