import type { Client } from "../client";
import { CLIENT_LABELS } from "../labels";
import { controls } from "./controls";
import { parse } from "./parser";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { processFiles } from "./processes";
import { provenanceOf } from "./provenance";
import { type State, start } from "./state";

export const claudeCode: Client<State> = {
  name: "claude-code",
  label: CLIENT_LABELS["claude-code"],
  unrecorded: [],
  parserVersion: 2,
  retentionDays: 30,
  defaultFolders,
  transcriptEntries,
  recognise,
  start,
  parse,
  controls,
  processFiles,
  provenanceOf,
  maxReadTokens: 25_000,
};
