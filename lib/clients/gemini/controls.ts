import { type Controls, jsonEdit } from "../controls";

const SETTINGS = "~/.gemini/settings.json";
/** Gemini CLI 0.72 runs a newer model in place of these, at another price. */
const REPLACED = new Set(["gemini-3-flash", "gemini-3.5-flash", "gemini-3.1-flash-lite"]);

/** `model.compressionThreshold` is left out: its compaction keeps 30% of the conversation, which no replay does. */
export const controls: Controls = {
  instructionFile: "GEMINI.md",
  runMainOn: (name) => (REPLACED.has(name) ? null : jsonEdit(SETTINGS, { model: { name } })),
  runAgentOn: (agent, model) =>
    agent === "unknown" || REPLACED.has(model)
      ? null
      : jsonEdit(SETTINGS, { agents: { overrides: { [agent]: { modelConfig: { model } } } } }),
};
