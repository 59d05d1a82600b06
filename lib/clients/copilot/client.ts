import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { defaultFolders, recognise, transcriptEntries } from "./paths";

export const copilot: Client = {
  name: "copilot",
  label: CLIENT_LABELS.copilot,
  unrecorded: [{ topic: "hookBlocks" }, { topic: "mcpListing" }, { topic: "quotas" }],
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  transcriptEntries,
  recognise,
  controls: onlyInstructions("AGENTS.md"),
};
