import { asRange, within } from "./lines";
import { resolvePath } from "./paths";
import { printedBy } from "./printers";
import type { FileRead, Pipeline } from "./types";

/** Input, a device, a pattern, or a name that only the running shell knew. */
const NOT_ONE_FILE = /^(?:-?$|\/dev\/|<\()|[*?{}\n]|[$`][^/]*$/;
/** Its text could hold anything, a secret included. */
const SUBSTITUTION = /\$\(.*\)|`.*`/s;
const MAX_PATH_CHARS = 1_000;

/** The files whose text a pipeline shows. None if it shows anything else. */
export function readsOf([source, ...filters]: Pipeline): FileRead[] {
  const printed = source && printedBy(source);
  if (!printed) return [];
  let { lines } = printed;
  for (const filter of filters) {
    const kept = printedBy(filter);
    if (!kept || kept.files.length > 0) return [];
    lines = within(lines, kept.lines);
  }
  if ((filters.at(-1) ?? source).output !== "shown" || source.output !== "shown") return [];
  const files = printed.files.length > 0 ? printed.files : [source.inputFile ?? ""];
  if (files.some((file) => file.length > MAX_PATH_CHARS || NOT_ONE_FILE.test(file))) return [];
  // A filter counts the lines of all the files together.
  const range = asRange(files.length > 1 && filters.length > 0 && asRange(lines) !== null ? null : lines);
  return files.map((file) => ({ path: resolvePath(source.folder, file).replace(SUBSTITUTION, "$(…)"), range }));
}
