// Serves the pages with hot reload, on the archive in TOKENTAB_DATA or in the default data folder.
import { node } from "./run.mjs";

node("node_modules/next/dist/bin/next", "dev", "--hostname", "127.0.0.1", ...process.argv.slice(2));
