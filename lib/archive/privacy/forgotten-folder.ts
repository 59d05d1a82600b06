import { homedir } from "node:os";
import { folderKey, isWithin } from "@/lib/util/folders";

/** By key: a disk's root, the folder of homes, or a home. A session can start there, but every project lies below. */
const HOLDS_ALL_PROJECTS = /^(?:[a-z]:)?\/?(?:root|(?:home|users)(?:\/[^/]+)?)?$/i;

export function withHome(folder: string): string {
  return folder.trim().replace(/^~(?=$|[\\/])/, homedir);
}

export function holdsAllProjects(folder: string): boolean {
  return HOLDS_ALL_PROJECTS.test(folderKey(folder)) || folderKey(folder) === folderKey(homedir());
}

/** Whether a directory goes when a folder is forgotten. */
export function goesWith(folder: string, directory: string): boolean {
  return holdsAllProjects(folder) ? folderKey(folder) === folderKey(directory) : isWithin(folder, directory);
}
