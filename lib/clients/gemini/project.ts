import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { ReadSideFile } from "../client";
import { asObject } from "../json";

const PATH_HASH = /^[0-9a-f]{64}$/;

/** No record holds the working directory. Two side files do; failing both, the folder is named after it. */
export function projectDirectory(path: string, readSideFile: ReadSideFile): string | undefined {
  const chats = path.lastIndexOf("/chats/");
  if (chats < 0) return undefined;
  const folder = path.slice(0, chats);
  const name = posix.basename(folder);
  return (
    readSideFile(`${folder}/.project_root`)?.trim() ||
    registeredPath(readSideFile(posix.join(folder, "../../projects.json")), name) ||
    (PATH_HASH.test(name) ? undefined : name)
  );
}

/** Older versions name a project's folder by the SHA-256 of its path, newer ones by a slug. */
function registeredPath(registry: string | null, folderName: string): string | undefined {
  return Object.entries(parseProjects(registry)).find(
    ([path, slug]) => slug === folderName || createHash("sha256").update(path).digest("hex") === folderName,
  )?.[0];
}

/** A damaged registry costs a project its name, never a session its tokens. */
function parseProjects(registry: string | null): object {
  try {
    return asObject(asObject(JSON.parse(registry ?? "{}")).projects);
  } catch {
    return {};
  }
}
