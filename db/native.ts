import type Database from "better-sqlite3";

// Stands in for better-sqlite3 in the web build. Hidden from the bundler, the addon is loaded from the
// installed package, so that the built files hold no native code and work on every platform.
const { createRequire } = process.getBuiltinModule("node:module");
const root = process.env.TOKENTAB_ROOT ?? process.cwd();

export default createRequire(`${root}/package.json`)("better-sqlite3") as typeof Database;
