import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { readDocument } from "./documents";
import { parse } from "./parser";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { type CopilotState, start } from "./state";
import { feedsOf } from "./store";

export const copilot: Client<CopilotState> = {
  name: "copilot",
  label: CLIENT_LABELS.copilot,
  unrecorded: [{ topic: "hookBlocks" }, { topic: "mcpListing" }, { topic: "quotas" }],
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  transcriptEntries,
  recognise,
  feedsOf,
  readDocument,
  start,
  parse,
  controls: onlyInstructions("AGENTS.md"),
};
