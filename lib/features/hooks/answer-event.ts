import type { Rules } from "@/lib/settings/schema";
import { messageOf } from "@/lib/util/errors";
import { checkContext, passOnNotices } from "./checks/context";
import type { Answer, Check, HookEvent } from "./protocol";
import { readRules } from "./read-rules";

/** Loaded only for their own event, and only if their rule is set. */
async function checksFor({ name, tool, shell, prompt }: HookEvent, rules: Rules): Promise<Check[]> {
  const offloads = rules.offloadBytes !== null;
  const limitsReads = rules.maxReadLines !== null || rules.neverReadWhole.length > 0;
  const checks: Check[] = [];
  if (name === "UserPromptSubmit" && limitsReads && prompt.includes("@")) {
    checks.push((await import("./checks/mentions")).checkMentions);
  }
  if (name === "PostToolUse" && offloads && shell) checks.push((await import("./checks/output")).checkOutput);
  if (name !== "PreToolUse") return checks;
  if (offloads && tool !== "Read") checks.push((await import("./checks/reference")).checkReference);
  if (limitsReads && (tool === "Read" || shell)) checks.push((await import("./checks/read")).checkRead);
  if (rules.boundedBriefs && (tool === "Agent" || tool === "Task")) {
    checks.push((await import("./checks/brief")).checkBrief);
  }
  return checks;
}

/** The user gets every message, but a call has only one outcome: the first. */
function joined(first: Answer | null, next: Answer): Answer {
  const systemMessage = [first?.systemMessage, next.systemMessage].filter(Boolean).join("\n") || undefined;
  return { ...next, ...first, systemMessage };
}

/** Null where there is nothing to say. */
export async function answerEvent(event: HookEvent, dataFolder: string): Promise<Answer | null> {
  const rules = readRules(dataFolder);
  if (!rules.enforce) return null;
  let answer: Answer | null = null;
  for (const check of [...(await checksFor(event, rules)), checkContext, passOnNotices]) {
    try {
      const part = await check(event, rules, dataFolder);
      if (part) answer = joined(answer, part);
    } catch (error) {
      // One check's failure must not cost the others' answers.
      console.error(`tokentab: ${messageOf(error)}`);
    }
  }
  return answer;
}
