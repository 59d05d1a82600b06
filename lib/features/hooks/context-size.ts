// No event says how large the context is, so it is read from the end of the transcript.
import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { readContextSize } from "@/lib/clients/claude-code/counters";
import { asObject, type JsonObject } from "@/lib/clients/json";
import type { HookEvent } from "./protocol";

/** The last call is nearly always in the first of these, but one tool result can be megabytes long. */
const TAIL_BYTES = [2 ** 16, 2 ** 19, 2 ** 23];

/** The latest prompt of the event's own thread. 0 just after a compaction, and null where it is not known. */
export function latestContextSize(event: HookEvent): number | null {
  const path = transcriptOf(event);
  if (!path) return null;
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    for (const wanted of TAIL_BYTES) {
      const tail = Buffer.allocUnsafe(Math.min(wanted, size));
      const length = readSync(file, tail, 0, tail.length, size - tail.length);
      // The fields that matter are ASCII, and decoding the rest properly would only take time.
      const found = latestIn(tail.toString("latin1", 0, length).split("\n"), event.agent !== null);
      if (found !== null || wanted >= size) return found;
    }
    return null;
  } finally {
    closeSync(file);
  }
}

function transcriptOf({ transcript, agent }: HookEvent): string | undefined {
  if (!transcript?.endsWith(".jsonl")) return undefined;
  if (agent === null) return [transcript].find(existsSync);
  if (!/^[\w@-]+$/.test(agent)) return undefined;
  const folder = join(transcript.slice(0, -".jsonl".length), "subagents");
  const workflows = join(folder, "workflows");
  const folders = existsSync(workflows) ? readdirSync(workflows).map((run) => join(workflows, run)) : [];
  return [folder, ...folders].map((parent) => join(parent, `agent-${agent}.jsonl`)).find(existsSync);
}

function latestIn(lines: string[], inAgent: boolean): number | null {
  for (const line of lines.reverse()) {
    if (!line.includes('"usage"') && !line.includes('"compact_boundary"')) continue;
    const record = parseOrSkip(line);
    if (record.isSidechain === true && !inAgent) continue;
    if (record.subtype === "compact_boundary") return 0;
    const size = record.type === "assistant" ? readContextSize(asObject(asObject(record.message).usage)) : 0;
    if (size > 0) return size;
  }
  return null;
}

/** A tail starts in the middle of a line, and may end in one that is still being written. */
function parseOrSkip(line: string): JsonObject {
  try {
    return asObject(JSON.parse(line));
  } catch {
    return {};
  }
}
