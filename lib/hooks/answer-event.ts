import { messageOf } from "@/lib/errors";
import type { Rules } from "@/lib/settings/schema";
import { checkContext } from "./checks/context";
import type { Answer, HookEvent } from "./protocol";
import { readRules } from "./read-rules";

export type Check = (event: HookEvent, rules: Rules, dataFolder: string) => Answer | null | Promise<Answer | null>;

/** Loaded only for their own event, and only if their rule is set. */
async function checkFor({ name, tool }: HookEvent, rules: Rules): Promise<Check | null> {
  const offloads = rules.offloadBytes !== null;
  if (name === "PostToolUse") return offloads && tool === "Bash" ? (await import("./checks/output")).checkOutput : null;
  if (name !== "PreToolUse") return null;
  if (tool === "Read") return (await import("./checks/read")).checkRead;
  if (tool === "Agent" || tool === "Task")
    return rules.boundedBriefs ? (await import("./checks/brief")).checkBrief : null;
  return offloads ? (await import("./checks/reference")).checkReference : null;
}

/** Null where there is nothing to say. */
export async function answerEvent(event: HookEvent, dataFolder: string): Promise<Answer | null> {
  const rules = readRules(dataFolder);
  if (!rules.enforce) return null;
  let answer: Answer | null = null;
  for (const check of [await checkFor(event, rules), checkContext]) {
    try {
      const part = await check?.(event, rules, dataFolder);
      if (part) answer = Object.assign(part, answer);
    } catch (error) {
      // One check's failure must not cost the other's answer.
      console.error(`tokentab: ${messageOf(error)}`);
    }
  }
  return answer;
}
