import { memoize } from "@/lib/collections";
import { toolCallId } from "@/lib/facts/ids";
import { mcpServerOf } from "@/lib/facts/mcp";
import type { Block } from "@/lib/facts/types";
import type { Entry } from "../ledger-entries";
import { addCharge, type Charge } from "../ledger-kinds";
import type { Run } from "../session-types";
import { commandGroup } from "./command-group";

/** `tool` is any tool that is none of the next three. `hook` is text that a hook injected. */
export type LoadKind = "tool" | "command" | "mcp" | "skill" | "hook";

/** One thing brought into a context, with its lifetime charge. A tool's use is its arguments and its result together. */
export interface Load extends Charge {
  kind: LoadKind;
  tool: string | null;
  /** A command's group, an MCP server, a skill or a hook. */
  subject: string | null;
  /** The result, the skill's body or the hook's text. */
  block: Block;
  step: number;
  tokens: number;
}

const HOOK_PREFIX = "hook:";
const UNKNOWN_TOOL = "unknown";

/** In the order in which they entered. Worked out once a run, since several tables are made from them. */
export const loadsOf = memoize((run: Run): Load[] => gather(run.ledger.entries));

function gather(entries: Iterable<Entry>): Load[] {
  const loads: Load[] = [];
  const toolCalls = new Map<number, Entry>();
  for (const entry of entries) {
    const { kind, block } = entry;
    if (!block) continue;
    if (kind === "tool_call") toolCalls.set(block.id, entry);
    else if (kind === "tool_result") loads.push(absorb(toolLoad(entry, block), take(toolCalls, toolCallId(block.id))));
    else if (kind === "skill") addSkillBody(loads, entry, block);
    else if (hookOf(block) !== null) loads.push(newLoad(entry, block, "hook", null, hookOf(block)));
  }
  return loads;
}

function take(entries: Map<number, Entry>, id: number): Entry | undefined {
  const entry = entries.get(id);
  entries.delete(id);
  return entry;
}

/** The hook that injected a block, if one did. */
export function hookOf({ kind, name }: Block): string | null {
  return kind === "injected" && name?.startsWith(HOOK_PREFIX) ? name.slice(HOOK_PREFIX.length) : null;
}

function toolLoad(entry: Entry, block: Block): Load {
  const { action, target } = block;
  const tool = block.name ?? UNKNOWN_TOOL;
  const group = action === "shell" && target ? commandGroup(target) : null;
  if (group) return newLoad(entry, block, "command", tool, group);
  if (action === "mcp") return newLoad(entry, block, "mcp", tool, mcpServerOf(tool));
  if (action === "skill" && target) return newLoad(entry, block, "skill", tool, target);
  return newLoad(entry, block, "tool", tool, null);
}

/** A body that follows the tool call which asked for it is part of that use, not a second one. */
function addSkillBody(loads: Load[], entry: Entry, body: Block): void {
  const use = loads.findLast(({ step, kind, subject, block }) => {
    return step < entry.step || (kind === "skill" && subject === body.name && block.kind === "tool_result");
  });
  if (use?.step === entry.step) absorb(use, entry).block = body;
  else loads.push(newLoad(entry, body, "skill", null, body.name));
}

function newLoad(entry: Entry, block: Block, kind: LoadKind, tool: string | null, subject: string | null): Load {
  const { step, tokens, raw, weighted, cost } = entry;
  return { kind, tool, subject, block, step, tokens, raw, weighted, cost };
}

export type Lifetime = Charge & { tokens: number };

/** Adds a size and a lifetime charge to `total`. */
export function absorb<Total extends Lifetime>(total: Total, more: Lifetime | undefined): Total {
  if (!more) return total;
  total.tokens += more.tokens;
  return addCharge(total, more);
}

/** How many times each of its tokens was sent. */
export function amplificationOf({ raw, tokens }: Lifetime): number | null {
  return tokens > 0 ? raw / tokens : null;
}
