import { memoize, sumBy } from "@/lib/collections";
import { toolCallId } from "@/lib/facts/ids";
import { serverUsedBy } from "@/lib/facts/mcp";
import type { Block } from "@/lib/facts/types";
import type { Entry } from "../ledger-entries";
import { addCharge, type Charge } from "../ledger-kinds";
import type { Run } from "../session-types";
import { type ReadPart, readPartsOf } from "./file-reads";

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
/** Stands for the tool where a prompt named a file, and the client sent it. */
const ATTACHED_FILE = "@file";

/** In the order in which they entered. Worked out once a run, since several tables are made from them. */
export const loadsOf = memoize((run: Run): Load[] => gather(run.ledger.entries));

function gather(entries: Iterable<Entry>): Load[] {
  const loads: Load[] = [];
  const toolCalls = new Map<number, Entry>();
  for (const entry of entries) {
    const { kind, block } = entry;
    if (!block) continue;
    if (kind === "tool_call") toolCalls.set(block.id, entry);
    else if (kind === "tool_result") {
      loads.push(...withSkillsApart(absorb(toolLoad(entry, block), take(toolCalls, toolCallId(block.id)))));
    } else if (block.action === "read") loads.push(newLoad(entry, block, "tool", ATTACHED_FILE, null));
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
  const { action, target, command } = block;
  const tool = block.name ?? UNKNOWN_TOOL;
  if (command?.name) return newLoad(entry, block, "command", tool, command.name);
  if (action === "mcp") return newLoad(entry, block, "mcp", tool, serverUsedBy(block));
  if (action === "skill" && target) return newLoad(entry, block, "skill", tool, target);
  return newLoad(entry, block, "tool", tool, null);
}

/** The skills that a command opens are loads of their own, and the command keeps whatever else it printed. */
function withSkillsApart(load: Load): Load[] {
  const { command } = load.block;
  if (!command?.reads.some(({ skill }) => skill)) return [load];
  const skills = readPartsOf(load.block).filter(({ skill }) => skill);
  const loads = skills.map(
    ({ skill = null, share }): Load => ({ ...load, ...shareOf(load, share), kind: "skill", subject: skill }),
  );
  if (skills.length === command.reads.length + command.otherOutputs) return loads;
  return [...loads, { ...load, ...shareOf(load, 1 - sumBy(skills, ({ share }) => share)) }];
}

/** The files that a load brought, each with its share of that load. A skill's file counts as the skill. */
export function readsOf({ kind, block }: Load): ReadPart[] {
  const parts = kind === "skill" ? [] : readPartsOf(block);
  if (!parts.some(({ skill }) => skill)) return parts;
  const rest = 1 - sumBy(parts, ({ skill, share }) => (skill ? share : 0));
  return parts.filter(({ skill }) => !skill).map((part) => ({ ...part, share: part.share / rest }));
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

export function shareOf({ tokens, raw, weighted, cost }: Lifetime, share: number): Lifetime {
  return { tokens: tokens * share, raw: raw * share, weighted: weighted * share, cost: cost * share };
}

/** How many times each of its tokens was sent. */
export function amplificationOf({ raw, tokens }: Lifetime): number | null {
  return tokens > 0 ? raw / tokens : null;
}
