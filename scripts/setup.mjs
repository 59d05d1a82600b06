// Makes a clone ready to run: installs and builds whatever is missing or stale.
import { ensureAddon, ensurePackages } from "./install.mjs";
import { node } from "./run.mjs";

ensurePackages();
ensureAddon();
node("scripts/build.mjs", "--if-stale");
