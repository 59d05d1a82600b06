import { constants, copyFileSync, existsSync, lstatSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod/mini";
import { messageOf, UserError } from "@/lib/util/errors";
import { readJsonFile, readTextFile } from "@/lib/util/json-file";

const group = z.looseObject({ matcher: z.optional(z.unknown()), hooks: z.optional(z.array(z.unknown())) });
const schema = z.looseObject({
  hooks: z.optional(z.record(z.string(), z.array(group))),
  permissions: z.optional(z.looseObject({ allow: z.optional(z.array(z.unknown())) })),
});

/** Claude Code's settings file, of which only the outline of `hooks` and `permissions` is known here. */
export type ClientSettings = z.output<typeof schema>;
export type HookGroup = z.output<typeof group>;

export function readClientSettings(path: string): ClientSettings {
  try {
    const settings = readJsonFile(path);
    // The file's own object, since the parsed copy would put its keys in another order.
    if (schema.safeParse(settings).success) return settings as ClientSettings;
    throw new Error("it must be an object whose hooks are lists, by event, and whose permissions.allow is a list");
  } catch (error) {
    throw new UserError(`${path} cannot be used, and was left as it is: ${messageOf(error)}`);
  }
}

/** Keeps the file's link, permissions, indentation and line ends. Returns the backup's path, if there was a file. */
export function writeClientSettings(path: string, settings: ClientSettings): string | null {
  const exists = existsSync(path);
  if (!exists && lstatSync(path, { throwIfNoEntry: false })) {
    throw new UserError(`${path} is a link to a file that does not exist, and was left as it is.`);
  }
  const backup = exists ? `${path}.tokentab-${new Date().toISOString().replace(/\W/g, "")}.bak` : null;
  if (backup) copyFileSync(path, backup, constants.COPYFILE_EXCL);
  else mkdirSync(dirname(path), { recursive: true });

  const before = readTextFile(path);
  const text = `${JSON.stringify(settings, null, /^[ \t]+(?=")/m.exec(before)?.[0] ?? 2)}\n`;
  writeFileAtomic.sync(path, before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
  return backup;
}
