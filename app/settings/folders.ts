import { accessSync, constants, mkdirSync, realpathSync } from "node:fs";
import { fieldOf } from "@/lib/server/form-fields";
import { isFolder, resolveFolder } from "@/lib/settings/sources";
import { InputError } from "@/lib/util/input-error";

/** A relative path would depend on where tokentab was started. */
const FULL_PATH = /^(?:[/\\]|~(?:$|[/\\])|[A-Za-z]:)/;

/** A file manager can copy a path with quotes around it. */
function pathOf(form: FormData, name: string): string {
  const folder = fieldOf(form, name).replace(/^(["'])(.*)\1$/, "$2");
  if (!FULL_PATH.test(folder)) throw new InputError("relativeFolder", { name, folder });
  return folder;
}

export function existingFolderOf(form: FormData, name: string): string {
  const folder = pathOf(form, name);
  if (!isFolder(resolveFolder(folder))) throw new InputError("noFolder", { name, folder });
  return folder;
}

/** Creates it, which is the only sure test. Null for an empty field. */
export function writableFolderOf(form: FormData, name: string): string | null {
  if (fieldOf(form, name) === "") return null;
  const folder = pathOf(form, name);
  try {
    mkdirSync(resolveFolder(folder), { recursive: true, mode: 0o700 });
    accessSync(resolveFolder(folder), constants.W_OK);
  } catch {
    throw new InputError("unwritableFolder", { name, folder });
  }
  return folder;
}

/** However each is spelt: with `~`, with a last slash, or through a link. */
export function isSameFolder(a: string, b: string): boolean {
  const [first, second] = [resolveFolder(a), resolveFolder(b)];
  return isFolder(first) && isFolder(second) && realpathSync.native(first) === realpathSync.native(second);
}
