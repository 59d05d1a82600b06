import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { ReadSideFile, SideFiles } from "@/lib/clients/client";

/** A side file is optional: whatever keeps it from being read, the transcript is still imported. */
export const readSideFile: ReadSideFile = (path) => {
  try {
    // Many are looked for and not there, and to throw is slow.
    return existsSync(/*turbopackIgnore: true*/ path) ? readFileSync(/*turbopackIgnore: true*/ path, "utf8") : null;
  } catch {
    return null;
  }
};

export const sideFiles: SideFiles = {
  read: readSideFile,
  list(folder) {
    try {
      return readdirSync(/*turbopackIgnore: true*/ folder);
    } catch {
      return [];
    }
  },
};
