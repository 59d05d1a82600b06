import { logOffload } from "@/lib/features/hooks/offload/log";
import { recallMatches, recallPage } from "@/lib/features/hooks/offload/recall";
import { loadOutput } from "@/lib/features/hooks/offload/store";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { messageOf } from "@/lib/util/errors";
import { printable } from "@/lib/util/text";
import type { GlobalOptions } from "../context";
import { printResult } from "../print-result";

interface RecallOptions extends GlobalOptions {
  page?: string;
  search?: string;
  all?: boolean;
}

export function recall(id: string, { data, page = "1", search, all }: RecallOptions): void {
  const dataFolder = resolveDataFolder(data);
  const output = loadOutput(dataFolder, id);
  const part = (): string => (search === undefined ? recallPage(output, page) : recallMatches(output, search));
  const text = all ? String(output.bytes) : part();
  printResult(process.stdout.isTTY ? text.replace(/[^\n\t]+/g, printable) : text);
  try {
    logOffload(dataFolder, "recalled", Buffer.byteLength(text));
  } catch (error) {
    // A sandboxed shell may read the data folder but not write to it, and the agent still has what it asked for.
    console.error(`tokentab: this recall was not counted: ${messageOf(error)}`);
  }
}
