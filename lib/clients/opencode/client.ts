import type { Client } from "../client";
import { onlyInstructions } from "../controls";
import { CLIENT_LABELS } from "../labels";
import { readDocument } from "./documents";
import { parse } from "./parser";
import { companionOf, defaultFolders, recognise, transcriptEntries } from "./paths";
import { feedsOf } from "./tables";

export const opencode: Client<null> = {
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
  feedsOf,
  readDocument,
  start: () => null,
  parse: (_, record) => parse(record),
  controls: onlyInstructions("AGENTS.md"),
};
