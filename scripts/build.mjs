// Builds everything. With --if-stale, only if the sources differ from those of the last build.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, root } from "./run.mjs";

const SOURCE_FOLDERS = ["app", "cli", "components", "db", "i18n", "lib", "messages", "public", "scripts", "workers"];
const STAMP = join(root, "dist/sources.sha256");

/** @returns {string} A hash of contents, since a checkout or a copy changes file times at will. */
function hashSources() {
  const rootFiles = readdirSync(root).filter((name) =>
    /^(?!next-env).*\.(ts|mjs)$|^(package.*|tsconfig)\.json$/.test(name),
  );
  const nestedFiles = SOURCE_FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...rootFiles, ...nestedFiles].sort()) {
    const path = join(root, file);
    if (!file.endsWith(".test.ts") && statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest("hex");
}

const sources = hashSources();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources;

if (!(isFresh && process.argv.includes("--if-stale"))) {
  console.error("Building tokentab…");
  node("scripts/build-cli.mjs");
  node("scripts/build-web.mjs");
  writeFileSync(STAMP, sources);
}
