import { asRange, within } from "./lines";
import { placeOf, resolvePath } from "./paths";
import { printedBy } from "./printers";
import type { FileRead, Pipeline } from "./types";

/** Input, a device, a pattern, or a name that only the running shell knew. */
const NOT_ONE_FILE = /^(?:-?$|\/dev\/|<\()|[*?{}\n]|[$`][^/]*$/;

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
  const paths = files.map((file) => placeOf(resolvePath(source.folder, file)));
  if (paths.includes(null) || files.some((file) => NOT_ONE_FILE.test(file))) return [];
  // A filter counts the lines of all the files together.
  const range = asRange(files.length > 1 && filters.length > 0 && asRange(lines) !== null ? null : lines);
  return paths.map((path) => ({ path: path as string, range }));
}
