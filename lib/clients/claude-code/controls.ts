import { type Controls, jsonEdit } from "../controls";

// As Claude Code 2.1.358 obeys them.

const SETTINGS = "~/.claude/settings.json";
const INSTRUCTIONS = "CLAUDE.md";

/** It compacts this far below the window that it is given. */
const RESERVE_TOKENS = 33_000;
const WINDOW = { min: 100_000, max: 1_000_000 };

/** The Agent tool takes only a family's name, which stands for this model. */
const ALIASES = new Map([
  ["claude-haiku-5-5", "haiku"],
  ["claude-sonnet-5-6", "sonnet"],
  ["claude-opus-5-6", "opus"],
  ["claude-fable-5-2", "fable"],
]);

/**
 * The user has no file for these, nor for a plugin's agents. A new one would replace the agent's prompt and its
 * limits on tools, and Explore and Plan ignore CLAUDE_CODE_SUBAGENT_MODEL.
 */
const BUILT_IN = /^(?:Explore|Plan|general-purpose|claude|claude-code-guide|statusline-setup|Bash|.+:.+)$/;
/** Launches that the Agent tool does not make by that name. */
const UNNAMED = /^(?:unknown|fork|housekeeping|workflow-subagent)$/;

export const controls: Controls = {
  instructionFile: INSTRUCTIONS,
  compactAbove(tokens) {
    const window = tokens + RESERVE_TOKENS;
    if (window < WINDOW.min || window > WINDOW.max) return null;
    return jsonEdit(SETTINGS, { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: String(window) } });
  },
  keepCache: (scope, lifetime) =>
    jsonEdit(SETTINGS, { [scope === "main" ? "promptCacheTtl" : "subagentPromptCacheTtl"]: lifetime }),
  runMainOn: (model) => jsonEdit(SETTINGS, { model }),
  runAgentOn(agent, model) {
    if (UNNAMED.test(agent)) return null;
    if (!BUILT_IN.test(agent)) return { place: "header", file: `.claude/agents/${agent}.md`, text: `model: ${model}` };
    const alias = ALIASES.get(model);
    return alias ? { place: "launch", file: INSTRUCTIONS, model: alias } : null;
  },
};
