import { removeExpired } from "../state";
import { logOffload } from "./log";
import { type Recaller, standInFor } from "./reference";
import { type Owner, outputOf, storeOutput } from "./store";

/** Stores a text and returns its stand-in. Where that would be no shorter, returns the text itself. */
export function setAside(text: string, offloadBytes: number, recaller: Recaller, owner: Owner): string {
  const { dataFolder } = recaller;
  const output = outputOf(Buffer.from(text));
  const standIn = standInFor(output, offloadBytes, recaller);
  const savedBytes = output.bytes.length - Buffer.byteLength(standIn);
  if (savedBytes <= 0) return text;
  removeExpired(dataFolder);
  storeOutput(dataFolder, output, owner);
  logOffload(dataFolder, "set_aside", savedBytes);
  return standIn;
}
