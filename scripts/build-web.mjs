// Builds the dashboard into dist/web: Next's standalone server, with no native code, so one build runs everywhere.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { node, root } from "./run.mjs";

const web = join(root, "dist/web");

node("node_modules/next/dist/bin/next", "build");
rmSync(web, { recursive: true, force: true });

// Next copies `.env`, and any file that it suspects the server of reading, into its output: take only the server.
for (const name of ["server.js", "package.json", ".next", "node_modules"]) {
  cpSync(join(root, ".next/standalone", name), join(web, name), { recursive: true });
}
cpSync(join(root, ".next/static"), join(web, ".next/static"), { recursive: true });
if (existsSync(join(root, "public"))) cpSync(join(root, "public"), join(web, "public"), { recursive: true });

// `npm pack` drops links, and an addon would tie the package to this platform.
const unportable = readdirSync(web, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isSymbolicLink() || entry.name.endsWith(".node"))
  .map((entry) => join(entry.parentPath, entry.name));
if (unportable.length > 0) {
  console.error(`The build holds links or native code:\n${unportable.join("\n")}`);
  process.exit(1);
}
