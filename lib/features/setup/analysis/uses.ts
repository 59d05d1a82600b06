import { readPartsOf } from "@/lib/analysis/file-reads";
import { addToBill, type Bill, emptyBill } from "@/lib/analysis/ledger/charges";
import type { Placed, Run, Session } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
import { toolCallId } from "@/lib/facts/ids";
import { mcpServerOf, serverUsedBy } from "@/lib/facts/mcp";
import type { Block, Request } from "@/lib/facts/types";
import { memoize, sumBy } from "@/lib/util/collections";

export const USABLE_KINDS = ["skill", "mcp"] as const;
export type UsableKind = (typeof USABLE_KINDS)[number];

/** `loaded` is a body that came with no call or command, as an agent's own skills do. It has a cost, but is no use. */
export type Trigger = "tool" | "command" | "loaded";

/** Its charge is the lifetime charge of its call, its result and its body. */
export interface Use extends Bill {
  kind: UsableKind;
  name: string;
  trigger: Trigger;
  at: number;
  step: number;
  /** A skill's instructions, or a server's result. */
  body: Block | null;
  tokens: number | null;
  /** Of its call and result: less than 1 for a skill that a command printed among other things. */
  share: number;
}

function newUse(kind: UsableKind, name: string, trigger: Trigger, at: number, step: number): Use {
  return { kind, name, trigger, at, step, body: null, tokens: null, share: 1, ...emptyBill() };
}

/** Each skill that a session's listings name. */
export const listedSkills = memoize((session: Session): ReadonlySet<string> => {
  const names = new Set<string>();
  for (const { offers } of session.runs) {
    for (const { kind, items } of offers) if (kind === "skill") for (const { name } of items) names.add(name);
  }
  return names;
});

/** A plugin's skill answers to its short name too, where no other skill has it. */
function fullName(name: string, session: Session): string {
  const ending = `:${name}`;
  const [only, other] = [...listedSkills(session)].filter((full) => full === name || full.endsWith(ending));
  return only !== undefined && other === undefined ? only : name;
}

function commandsIn(run: Run, session: Session): Placed<Request>[] {
  // A skill that runs in an agent of its own, or that is interrupted, gets no answer in the run where it was typed.
  const unanswered = run.localCommands.filter(
    ({ command, copied }) => !copied && command !== null && listedSkills(session).has(command),
  );
  return [...run.requests, ...unanswered].filter(({ command }) => command);
}

/** A server's prompt is typed as a skill is. Being neither a tool nor a resource it is no use, but it keeps its server. */
function typedAs({ command, at, step }: Placed<Request>): Use {
  const server = mcpServerOf(command ?? "");
  return server ? newUse("mcp", server, "loaded", at, step) : newUse("skill", command ?? "", "command", at, step);
}

function isInvolved({ kind, action, command }: Block): boolean {
  return kind === "skill" || action === "skill" || action === "mcp" || !!command?.reads.some(({ skill }) => skill);
}

function calledBy(block: Block, step: number, trigger: Trigger = "tool"): Use[] {
  if (!isInvolved(block)) return [];
  const use = (kind: UsableKind, name: string | null | undefined): Use[] =>
    name ? [newUse(kind, name, trigger, block.at, step)] : [];
  if (block.action === "mcp") return use("mcp", serverUsedBy(block));
  // One command can print a skill in several parts.
  const skills = block.command ? new Set(block.command.reads.map(({ skill }) => skill)) : [block.target];
  return [...skills].flatMap((skill) => use("skill", skill));
}

export function usesIn(run: Run, session: Session): Use[] {
  const uses = commandsIn(run, session).map(typedAs);
  const byBlock = new Map<number, Use[]>();

  const receive = (inputs: readonly Block[], step: number): void => {
    for (const block of inputs) {
      if (!isInvolved(block)) continue;
      const mentioned = block.kind === "injected" ? calledBy(block, step, "command") : [];
      uses.push(...mentioned);
      const answered =
        block.kind === "skill"
          ? useBehind(block, step, inputs[inputs.indexOf(block) - 1], run, uses)
          : (byBlock.get(toolCallId(block.id)) ?? mentioned);
      byBlock.set(block.id, answered);
      for (const use of answered) {
        if (isBetterBody(block, use)) use.body = block;
        if (block.command)
          use.share = sumBy(readPartsOf(block), ({ skill, share }) => (skill === use.name ? share : 0));
      }
    }
  };
  run.steps.forEach(({ inputs, outputs }, step) => {
    receive(inputs, step);
    for (const block of outputs) {
      const called = calledBy(block, step);
      if (called.length === 0) continue;
      uses.push(...called);
      byBlock.set(block.id, called);
    }
  });
  receive(run.unsent, run.steps.length);

  if (uses.length > 0) charge(run, uses, byBlock);
  for (const use of uses) if (use.kind === "skill") use.name = fullName(use.name, session);
  return uses;
}

/** Some clients return a skill's body as the tool's result. The others return one line, and send the body apart. */
function isBetterBody(block: Block, { kind, body }: Use): boolean {
  if (block.kind === "skill") return body?.kind !== "skill" || block.chars > body.chars;
  return kind === "mcp" || (block.outcome === "ok" && block.lines > 1);
}

/** The use that a skill's body answers. One that no call or command announced is added to `uses`. */
function useBehind(body: Block, step: number, previous: Block | undefined, run: Run, uses: Use[]): Use[] {
  if (!body.name) return [];
  const calls = uses.filter(
    (use) => use.kind === "skill" && use.name === body.name && use.step === (use.trigger === "tool" ? step - 1 : step),
  );
  // A body can come in several messages.
  const announced = calls.find((use) => use.body?.kind !== "skill") ?? calls.at(-1);
  if (announced) return [announced];
  const isTyped = run.role === "main" && (previous?.kind === "request" || previous?.kind === "skill");
  uses.push(newUse("skill", body.name, isTyped ? "command" : "loaded", body.at, step));
  return uses.slice(-1);
}

function charge(run: Run, uses: readonly Use[], byBlock: ReadonlyMap<number, Use[]>): void {
  for (const entry of run.ledger.entries) {
    if (!entry.block || !isInvolved(entry.block)) continue;
    for (const use of byBlock.get(entry.block.id) ?? []) {
      addToBill(use, entry, use.share);
      if (entry.block === use.body && entry.tokens > 0) use.tokens = entry.tokens * use.share;
    }
  }
  for (const use of uses) {
    if (use.body) use.tokens ??= (use.body.chars * use.share) / run.ledger.charsPerToken;
    if (stepNear(run, use.step)?.rates === null) use.unpricedCalls = 1;
  }
}
