import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { defaultFolders, recognise, transcriptEntries } from "./paths";

export const pi: Client = {
  name: "pi",
  label: CLIENT_LABELS.pi,
  unrecorded: [{ topic: "hookBlocks" }, { topic: "mcpListing" }, { topic: "quotas" }, { topic: "branch" }],
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  transcriptEntries,
  recognise,
  controls: onlyInstructions("AGENTS.md"),
};
