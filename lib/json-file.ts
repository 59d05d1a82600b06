import { readFileSync } from "node:fs";
import { codeOf } from "@/lib/errors";

/** Empty where the file does not exist. */
export function readTextFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw error;
  }
}

/** A hand-edited file: it may start with a byte order mark, and a missing or blank one is an empty object. */
export function readJsonFile(path: string): unknown {
  return JSON.parse(readTextFile(path).trim() || "{}");
}
