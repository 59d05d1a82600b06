import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@/test/sandbox";
import { type Row, timed, within } from "./table";
import { medianOf, timeNode } from "./timing";

/** Start-ups are short and noisy, so they need more runs than the rest. */
const RUNS = 31;

const RULES = { enforce: true, strict: true, maxReadLines: 800, boundedBriefs: true, offloadBytes: 8_000 };

/** Times the hook with every rule set, against a Node that does nothing. */
export async function measureHook({ home, data, env, program }: Sandbox): Promise<Row[]> {
  const [file, empty, log] = [join(home, "long.log"), join(home, "empty.cjs"), "a line of a long log\n"];
  writeFileSync(file, log.repeat(5_000));
  writeFileSync(empty, "");
  mkdirSync(data);
  writeFileSync(join(data, "settings.json"), JSON.stringify({ rules: RULES }));

  const before = { hook_event_name: "PreToolUse" };
  const output = { hook_event_name: "PostToolUse", tool_response: { stdout: log.repeat(1_100), stderr: "" } };
  const events: [work: string, event: object, answer: string][] = [
    ["refusing a long read", { ...before, tool_name: "Read", tool_input: { file_path: file } }, "deny"],
    ["an unbounded brief", { ...before, tool_name: "Agent", tool_input: { prompt: "Look around." } }, "Context"],
    ["setting an output aside", { ...output, tool_name: "Bash", tool_input: { command: "make" } }, "recall"],
  ];

  const bare = await medianOf(RUNS, () => timeNode({ args: [empty], env }));
  const rows = [timed("Node on an empty script", bare)];
  for (const [work, event, answer] of events) {
    const input = JSON.stringify({ session_id: "bench", cwd: home, ...event });
    const hook = await medianOf(RUNS, () => {
      const timing = timeNode({ args: [program, "hook", "--data", data], env, input });
      // The hook exits with 0 whatever happens, so only its answer shows that it did the work.
      return timing.error || timing.stdout.includes(answer) ? timing : { ...timing, error: "it did not answer" };
    });
    rows.push(within(`\`hook\`, ${work}`, hook, bare.ms, 1.5));
  }
  return rows;
}
