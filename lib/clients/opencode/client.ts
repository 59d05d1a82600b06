import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { companionOf, defaultFolders, recognise, transcriptEntries } from "./paths";

export const opencode: Client = {
  name: "opencode",
  label: CLIENT_LABELS.opencode,
  unrecorded: [
    { topic: "helperCalls" },
    { topic: "hookBlocks" },
    { topic: "skillListing" },
    { topic: "mcpListing" },
    { topic: "quotas" },
    { topic: "branch" },
  ],
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  companionOf,
  transcriptEntries,
  recognise,
  controls: onlyInstructions("AGENTS.md"),
};
