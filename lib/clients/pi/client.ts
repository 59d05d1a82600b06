import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { parse } from "./parser";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { type PiState, start } from "./state";

export const pi: Client<PiState> = {
  name: "pi",
  label: CLIENT_LABELS.pi,
  unrecorded: [{ topic: "hookBlocks" }, { topic: "mcpListing" }, { topic: "quotas" }, { topic: "branch" }],
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  transcriptEntries,
  recognise,
  start,
  parse,
  controls: onlyInstructions("AGENTS.md"),
};
