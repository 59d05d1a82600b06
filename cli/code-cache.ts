import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { createRequire, wrap } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";
import { replacePrivately } from "@/lib/hooks/state";

export interface Loaded<Exports> {
  exports: Exports;
  /** Saves all that V8 has compiled so far, unless it came from the cache. */
  keepCompiled(): void;
}

/**
 * Loads a CommonJS bundle with what V8 compiled of it in an earlier run, as Node 20 cannot. The cache is code,
 * so it lies beside the bundle, where only those who could change the program can write.
 */
export function requireCompiled<Exports>(path: string): Loaded<Exports> {
  // V8 refuses a cache made under other flags, but knows a source by its length alone.
  const cachePath = `${path}.${statSync(path).mtimeMs}-${process.version}-${process.arch}.cache`;
  const cachedData = ifPossible(() => readFileSync(cachePath));
  const script = new Script(wrap(readFileSync(path, "utf8")), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module.exports, createRequire(path), module, path, dirname(path));

  const save = (): void => {
    accessSync(dirname(path), constants.W_OK);
    replacePrivately(cachePath, script.createCachedData());
  };
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  return { exports: module.exports, keepCompiled: () => void (isCached || ifPossible(save)) };
}

/** Without a cache, as in a read-only install, the program only starts more slowly. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
