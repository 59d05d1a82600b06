import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@/test/sandbox";
import { type Row, timed, within } from "./table";
import { medianOf, timeNode } from "./timing";

/** Start-ups are short and noisy, so they need more runs than the rest. */
const RUNS = 31;

/** Times the hook as it refuses a long read, against a Node that does nothing. */
export async function measureHook({ home, data, env, program }: Sandbox): Promise<Row[]> {
  const file = join(home, "long.log");
  writeFileSync(file, "a line of a long log\n".repeat(5_000));
  mkdirSync(data);
  writeFileSync(
    join(data, "settings.json"),
    JSON.stringify({ rules: { enforce: true, strict: true, maxReadLines: 800 } }),
  );
  const event = { session_id: "bench", cwd: home, hook_event_name: "PreToolUse", tool_name: "Read" };
  const input = JSON.stringify({ ...event, tool_input: { file_path: file } });

  const empty = join(home, "empty.cjs");
  writeFileSync(empty, "");
  const bare = await medianOf(RUNS, () => timeNode({ args: [empty], env, input }));
  const hook = await medianOf(RUNS, () => {
    const timing = timeNode({ args: [program, "hook", "--data", data], env, input });
    // The hook exits with 0 whatever happens, so only its answer shows that it did the work.
    return timing.error || timing.stdout.includes("deny") ? timing : { ...timing, error: "the read was not refused" };
  });
  return [timed("Node on an empty script", bare), within("`hook`, refusing a long read", hook, bare.ms, 1.5)];
}
