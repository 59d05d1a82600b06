import type { Client } from "../client";
import { CLIENT_LABELS } from "../labels";
import { controls } from "./controls";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { processFiles } from "./processes";
import { provenanceOf } from "./provenance";

export const claudeCode: Client = {
  name: "claude-code",
  label: CLIENT_LABELS["claude-code"],
  unrecorded: [],
  parserVersion: 2,
  retentionDays: 30,
  defaultFolders,
  transcriptEntries,
  recognise,
  controls,
  processFiles,
  provenanceOf,
  maxReadTokens: 25_000,
};
