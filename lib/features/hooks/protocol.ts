import { asObject, asText, type JsonObject } from "@/lib/clients/json";
import type { Shell } from "@/lib/facts/shell/types";
import type { Rules } from "@/lib/settings/schema";
import { SHELL_TOOLS } from "./shell-tools";

export interface HookEvent {
  name: string;
  session: string;
  /** Inside a sub-agent. `session` and `transcript` then stay its parent's. */
  agent: string | null;
  agentType: string | null;
  transcript: string | null;
  cwd: string;
  prompt: string;
  tool: string;
  /** Null unless the tool runs a command line. */
  shell: Shell | null;
  input: JsonObject;
  response: JsonObject;
}

/** There is no way to write "allow": the hook never grants a permission. */
export interface Answer {
  systemMessage?: string;
  hookSpecificOutput?:
    | { hookEventName: "PreToolUse"; permissionDecision: "deny"; permissionDecisionReason: string }
    | { hookEventName: "PreToolUse"; additionalContext: string }
    | { hookEventName: "PostToolUse"; updatedToolOutput: JsonObject };
}

export function parseEvent(text: string): HookEvent {
  const payload = asObject(JSON.parse(text));
  const tool = asText(payload.tool_name) ?? "";
  return {
    name: asText(payload.hook_event_name) ?? "",
    session: asText(payload.session_id) ?? "",
    agent: asText(payload.agent_id) ?? null,
    agentType: asText(payload.agent_type) ?? null,
    transcript: asText(payload.transcript_path) ?? null,
    cwd: asText(payload.cwd) ?? ".",
    prompt: asText(payload.prompt) ?? "",
    tool,
    shell: SHELL_TOOLS.get(tool) ?? null,
    input: asObject(payload.tool_input),
    response: asObject(payload.tool_response),
  };
}

export function refuse(reason: string): Answer {
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  };
}

/** Reaches the agent that made the call, after the call. A sub-agent that it launches is told nothing. */
export function tellAgent(text: string): Answer {
  return { hookSpecificOutput: { hookEventName: "PreToolUse", additionalContext: text } };
}

/** Never reaches the model. From inside a sub-agent it reaches nobody. */
export function tellUser(text: string): Answer {
  return { systemMessage: text };
}

/** Anything but an object with all three of `stdout`, `stderr` and `interrupted` is ignored. */
export function replaceShellOutput(response: JsonObject, stdout: string, stderr: string): Answer {
  const updatedToolOutput = { ...response, stdout, stderr, interrupted: response.interrupted === true };
  return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
}

export type Check = (event: HookEvent, rules: Rules, dataFolder: string) => Answer | null | Promise<Answer | null>;
