import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "@/lib/util/days";
import type { Sandbox } from "@/test/sandbox";
import { timeImport } from "./archive";
import { formatBytes, type Row, timed } from "./table";

const CALLS = 500_000;
const CALLS_PER_WRITE = 10_000;
/** Makes a line of 2 KB: a fifth of what a real call leaves, so five times the calls to analyse. */
const REPLY = "word ".repeat(330);

function callLine(number: number, startsAt: number): string {
  const usage = { input_tokens: 3, cache_read_input_tokens: 20_000 + 300 * (number % 500), output_tokens: 300 };
  const content = [{ type: "text", text: REPLY }];
  const id = `msg_${String(number).padStart(24, "0")}`;
  const message = { id, model: "claude-sonnet-4-6", content, stop_reason: "end_turn", usage };
  const timestamp = new Date(startsAt + 3_000 * number).toISOString();
  return `${JSON.stringify({ type: "assistant", uuid: `line-${id}`, sessionId: "huge", cwd: "/work", timestamp, message })}\n`;
}

/** Imports one session of 1 GB. */
export function measureHugeTranscript(sandbox: Sandbox): Row[] {
  const startsAt = Date.now() - 20 * DAY_MS;
  for (let first = 0; first < CALLS; first += CALLS_PER_WRITE) {
    const lines = Array.from({ length: CALLS_PER_WRITE }, (_, index) => callLine(first + index, startsAt));
    appendFileSync(join(sandbox.source, "huge.jsonl"), lines.join(""));
  }
  const timing = timeImport(sandbox);
  return [timed("First import", timing), { work: "Its peak memory", figure: formatBytes(timing.peakBytes) }];
}
