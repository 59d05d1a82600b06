import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { wrap } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";
import { replacePrivately } from "@/lib/features/hooks/state";

/**
 * Runs a CommonJS bundle with what V8 compiled of it in an earlier run, which Node 20 cannot do by itself.
 * The cache is code, so it lies beside the bundle, where only those who could change the program can write.
 */
export async function runCompiled<Exports>(path: string, run: (exports: Exports) => Promise<void>): Promise<void> {
  // V8 refuses a cache made under other flags, but knows a source by its length alone.
  const cachePath = `${path}.${statSync(path).mtimeMs}-${process.version}-${process.arch}.cache`;
  const cachedData = ifPossible(() => readFileSync(cachePath));
  const script = new Script(wrap(readFileSync(path, "utf8")), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module.exports, require, module, path, dirname(path));
  await run(module.exports);

  if (cachedData && !script.cachedDataRejected) return;
  ifPossible(() => {
    accessSync(dirname(path), constants.W_OK);
    replacePrivately(cachePath, script.createCachedData());
  });
}

/** Without a cache, as in a read-only install, the program only starts more slowly. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
