import type Database from "better-sqlite3";
import { packageRoot } from "@/lib/util/package-root";

// Stands in for better-sqlite3 in the web build. Hidden from the bundler, the addon is loaded from the
// installed package, so that the built files hold no native code and work on every platform.
const { createRequire } = process.getBuiltinModule("node:module");

export default createRequire(`${packageRoot()}/package.json`)("better-sqlite3") as typeof Database;
