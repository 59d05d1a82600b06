// Serves the pages with hot reload, on the archive in TOKENTAB_DATA or in the default data folder.
import { fork } from "node:child_process";
import { node } from "./run.mjs";

// Next does not build the worker that replays and exports.
const builder = fork(new URL("build-cli.mjs", import.meta.url), ["--watch"]);
process.on("exit", () => builder.kill());

node("node_modules/next/dist/bin/next", "dev", "--hostname", "127.0.0.1", ...process.argv.slice(2));
process.exit();
