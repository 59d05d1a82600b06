import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { CLIENTS } from "@/lib/clients/registry";
import { UserError } from "@/lib/util/errors";
import type { Settings } from "./schema";

/** A named folder of transcripts. */
export interface Source {
  name: string;
  folder: string;
  /** The user gave the name, so it also replaces the one under which its files were first imported. */
  isNamed: boolean;
}

export const LOCAL_SOURCE = "local";

/** The shell expands no `~` after `NAME=`, and nobody does in a settings file. */
export function resolveFolder(folder: string, base = "."): string {
  return resolve(base, /^~(?:$|[\\/])/.test(folder) ? join(homedir(), folder.slice(1)) : folder);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Reads `[NAME=]DIR`. A folder whose own name has an `=` is taken whole. */
export function parseSource(text: string): Source {
  const named = isFolder(text) ? null : /^([^=/\\]+)=(.+)$/.exec(text);
  const folder = resolveFolder(named?.[2] ?? text);
  if (text === "" || !isFolder(folder)) throw new UserError(`--source: "${named?.[2] ?? text}" is not a folder.`);
  return { name: named?.[1] ?? defaultName(folder), folder, isNamed: named !== null };
}

export function defaultName(folder: string): string {
  const telling = folder.split(/[\\/]/).findLast((name) => !/^(?:\..*|projects|sessions)$/.test(name));
  return folder.startsWith(join(homedir(), ".")) ? LOCAL_SOURCE : telling || basename(folder) || LOCAL_SOURCE;
}

/** The folders given on the command line or, without any, those in the settings and the clients' own. */
export function resolveSources(given: readonly Source[], settings: Settings): Source[] {
  if (given.length > 0) return [...given];
  const environment = { home: homedir(), variables: process.env };
  const defaults = new Set(
    CLIENTS.flatMap((client) => client.defaultFolders(environment)).map((folder) => resolveFolder(folder)),
  );
  return [
    ...settings.sources.map(({ name, folder }) => ({ name, folder: resolveFolder(folder), isNamed: true })),
    ...[...defaults].map((folder) => ({ name: LOCAL_SOURCE, folder, isNamed: false })),
  ];
}
