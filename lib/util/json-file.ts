import { readFileSync } from "node:fs";
import { codeOf } from "./errors";
import { InputError } from "./input-error";

/** Without its byte order mark, and empty where the file does not exist. */
export function readTextFile(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA" ? new InputError("encoding", { path }) : error;
  }
}

/** A missing or blank file is an empty object. */
export function readJsonFile(path: string): unknown {
  return JSON.parse(readTextFile(path).trim() || "{}");
}
