import { rangeOf } from "@/lib/clients/claude-code/read-range";
import { asText } from "@/lib/clients/json";
import type { FileRead, Shell } from "@/lib/facts/shell/types";
import type { Rules } from "@/lib/settings/schema";
import type { FileSize } from "../measure-file";
import { type Check, type HookEvent, refuse } from "../protocol";
import { isFirstTime } from "../state";

const SUGGESTED_LINES = 200;
/** Beyond this, even a few lines are too much, as in minified code. */
const LONG_LINE_BYTES = 2_000;

export const checkRead: Check = async (event, rules, dataFolder) => {
  const { session, agent, cwd, shell } = event;
  const reads = await readsIn(event);
  if (reads.length === 0) return null;
  const { brokenReads } = await import("../broken-reads");
  // Each agent has its own context, so each is told once.
  const refused = brokenReads(reads, cwd, rules).filter(
    ({ path }) => rules.strict || isFirstTime(dataFolder, ["read", session, agent, path]),
  );
  const [first] = refused;
  if (!first) return null;
  const wayOut = rules.strict ? [] : ["If you do need all of it, ask for the same read again and it will pass."];
  return refuse([...refused.map(({ reason }) => reason), adviceFor(first.size, shell, rules), ...wayOut].join("\n"));
};

async function readsIn({ shell, input }: HookEvent): Promise<FileRead[]> {
  if (!shell) return [{ path: asText(input.file_path) ?? "", range: rangeOf(input) }];
  const command = asText(input.command) ?? "";
  if (!(await import("@/lib/facts/shell/printers")).mayPrint(command)) return [];
  const [{ pipelinesIn }, { readsOf }] = [
    await import("@/lib/facts/shell/pipelines"),
    await import("@/lib/facts/shell/reads"),
  ];
  return pipelinesIn(command, shell).flatMap(readsOf);
}

function adviceFor({ bytes, lines, isPartial }: FileSize, shell: Shell | null, { maxReadLines }: Rules): string {
  if (!isPartial && bytes / lines > LONG_LINE_BYTES) {
    const ways = shell === "windows" ? "Select-String -AllMatches" : "grep -o, or take a part with head -c";
    return `Its lines are very long, so even a few are too many. Search it with ${ways}.`;
  }
  const limit = Math.min(SUGGESTED_LINES, maxReadLines ?? SUGGESTED_LINES);
  const search = shell === "windows" ? "Select-String" : "grep -n";
  return `Read a part with Read's offset and limit (such as offset 1, limit ${limit}), or search it first with Grep or ${search}.`;
}
