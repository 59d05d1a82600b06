import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { UserError } from "@/lib/util/errors";
import { hasExpired, RETENTION_DAYS, replacePrivately, statePath, writePrivately } from "../state";
import { idFromChecksum, isOutputId } from "./id";

export interface Output {
  id: string;
  sha256: string;
  bytes: Buffer;
}

export interface Owner {
  session: string;
  cwd: string;
}

/** Named by its content, so that processes which store the same output at once cannot disagree. */
export function outputOf(bytes: Buffer): Output {
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  return { id: idFromChecksum(sha256), sha256, bytes };
}

export function storeOutput(dataFolder: string, { id, bytes }: Output, { session, cwd }: Owner): void {
  // So that it can go with a forgotten project.
  writePrivately(statePath(dataFolder, "owners", id), `${session}\t${cwd}\n`, "a");
  replacePrivately(statePath(dataFolder, "outputs", id), bytes);
}

export function loadOutput(dataFolder: string, id: string): Output {
  if (!isOutputId(id)) throw new UserError(`"${id}" is not the id of an output. Copy a command from its reference.`);
  const path = statePath(dataFolder, "outputs", id);
  if (hasExpired(path)) {
    throw new UserError(`${id} is not stored: outputs expire after ${RETENTION_DAYS} days. Run the command again.`);
  }
  const output = outputOf(readFileSync(path));
  if (output.id !== id) throw new UserError(`${id} no longer matches its checksum. Run the command again.`);
  return output;
}
