import { type Controls, jsonEdit } from "../controls";

const SETTINGS = "~/.gemini/settings.json";

/** `model.compressionThreshold` is left out: its compaction keeps 30% of the conversation, which no replay does. */
export const controls: Controls = {
  instructionFile: "GEMINI.md",
  runMainOn: (name) => jsonEdit(SETTINGS, { model: { name } }),
  runAgentOn: (agent, model) =>
    agent === "unknown" ? null : jsonEdit(SETTINGS, { agents: { overrides: { [agent]: { modelConfig: { model } } } } }),
};
