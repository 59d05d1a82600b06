import { readFileSync } from "node:fs";
import type { ReadSideFile } from "@/lib/clients/client";

/** A side file is optional: whatever keeps it from being read, the transcript is still imported. */
export const readSideFile: ReadSideFile = (path) => {
  try {
    return readFileSync(/*turbopackIgnore: true*/ path, "utf8");
  } catch {
    return null;
  }
};
