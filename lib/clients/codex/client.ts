import type { Client } from "../client";
import { CLIENT_LABELS } from "../labels";
import { controls } from "./controls";
import { companionOf, defaultFolders, recognise, transcriptEntries } from "./paths";
import { provenanceOf } from "./provenance";

export const codex: Client = {
  name: "codex",
  label: CLIENT_LABELS.codex,
  unrecorded: [
    { topic: "cacheWrites", before: "0.145" },
    { topic: "helperCalls", before: "0.153" },
    { topic: "hookBlocks" },
    { topic: "mcpListing" },
  ],
  parserVersion: 2,
  retentionDays: null,
  defaultFolders,
  companionOf,
  transcriptEntries,
  recognise,
  controls,
  provenanceOf,
};
