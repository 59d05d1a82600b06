import { toolCallId } from "@/lib/facts/ids";
import { serverUsedBy } from "@/lib/facts/mcp";
import type { Block } from "@/lib/facts/types";
import { memoize, sumBy } from "@/lib/util/collections";
import { type ReadPart, readPartsOf } from "../file-reads";
import type { Run } from "../session-types";
import type { Entry } from "./entries";
import { addCharge, type Charge } from "./kinds";

/** `tool` is any tool that is none of the next three. `hook` is text that a hook injected. */
export type ContextItemKind = "tool" | "command" | "mcp" | "skill" | "hook";

/** One thing brought into a context, with its lifetime charge. A tool's use is its arguments and its result together. */
export interface ContextItem extends Charge {
  kind: ContextItemKind;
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
export const contextItemsOf = memoize((run: Run): ContextItem[] => gather(run.ledger.entries));

function gather(entries: Iterable<Entry>): ContextItem[] {
  const items: ContextItem[] = [];
  const toolCalls = new Map<number, Entry>();
  for (const entry of entries) {
    const { kind, block } = entry;
    if (!block) continue;
    if (kind === "tool_call") toolCalls.set(block.id, entry);
    else if (kind === "tool_result") {
      items.push(...withSkillsApart(absorb(toolItem(entry, block), take(toolCalls, toolCallId(block.id)))));
    } else if (block.action === "read") items.push(newItem(entry, block, "tool", ATTACHED_FILE, null));
    else if (kind === "skill") addSkillBody(items, entry, block);
    else if (hookOf(block) !== null) items.push(newItem(entry, block, "hook", null, hookOf(block)));
  }
  return items;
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

function toolItem(entry: Entry, block: Block): ContextItem {
  const { action, target, command } = block;
  const tool = block.name ?? UNKNOWN_TOOL;
  if (command?.name) return newItem(entry, block, "command", tool, command.name);
  if (action === "mcp") return newItem(entry, block, "mcp", tool, serverUsedBy(block));
  if (action === "skill" && target) return newItem(entry, block, "skill", tool, target);
  return newItem(entry, block, "tool", tool, null);
}

/** The skills that a command opens are items of their own, and the command keeps whatever else it printed. */
function withSkillsApart(item: ContextItem): ContextItem[] {
  const { command } = item.block;
  if (!command?.reads.some(({ skill }) => skill)) return [item];
  const skills = readPartsOf(item.block).filter(({ skill }) => skill);
  const items = skills.map(
    ({ skill = null, share }): ContextItem => ({ ...item, ...shareOf(item, share), kind: "skill", subject: skill }),
  );
  if (skills.length === command.reads.length + command.otherOutputs) return items;
  return [...items, { ...item, ...shareOf(item, 1 - sumBy(skills, ({ share }) => share)) }];
}

/** The files that a item brought, each with its share of that item. A skill's file counts as the skill. */
export function readsOf({ kind, block }: ContextItem): ReadPart[] {
  const parts = kind === "skill" ? [] : readPartsOf(block);
  if (!parts.some(({ skill }) => skill)) return parts;
  const rest = 1 - sumBy(parts, ({ skill, share }) => (skill ? share : 0));
  return parts.filter(({ skill }) => !skill).map((part) => ({ ...part, share: part.share / rest }));
}

/** A body that follows the tool call which asked for it is part of that use, not a second one. */
function addSkillBody(items: ContextItem[], entry: Entry, body: Block): void {
  const use = items.findLast(({ step, kind, subject, block }) => {
    return step < entry.step || (kind === "skill" && subject === body.name && block.kind === "tool_result");
  });
  if (use?.step === entry.step) absorb(use, entry).block = body;
  else items.push(newItem(entry, body, "skill", null, body.name));
}

function newItem(
  entry: Entry,
  block: Block,
  kind: ContextItemKind,
  tool: string | null,
  subject: string | null,
): ContextItem {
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
