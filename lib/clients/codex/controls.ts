import type { Controls, Edit } from "../controls";

// As Codex 0.177.4 obeys them.

const INSTRUCTIONS = "AGENTS.md";
/** A fork always runs on its parent's model. */
const UNNAMED = /^(?:unknown|fork|housekeeping)$/;

function setting(key: string, value: string | number): Edit {
  return { place: "top", file: "~/.codex/config.toml", text: `${key} = ${JSON.stringify(value)}` };
}

export const controls: Controls = {
  instructionFile: INSTRUCTIONS,
  compactAbove: (tokens) => setting("model_auto_compact_token_limit", tokens),
  capResults: (tokens) => setting("tool_output_token_limit", tokens),
  runMainOn: (model) => setting("model", model),
  runAgentOn(agent, model) {
    if (agent === "review") return setting("review_model", model);
    return UNNAMED.test(agent) ? null : { place: "launch", file: INSTRUCTIONS, model };
  },
};
