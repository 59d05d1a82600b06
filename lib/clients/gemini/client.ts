import type { Client } from "../client";
import { CLIENT_LABELS } from "../labels";
import { controls } from "./controls";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { projectDirectory } from "./project";
import type { GeminiState } from "./state";

export const gemini: Client<GeminiState> = {
  name: "gemini",
  label: CLIENT_LABELS.gemini,
  unrecorded: [
    { topic: "cacheWrites" },
    { topic: "helperCalls" },
    { topic: "hookBlocks" },
    { topic: "skillListing" },
    { topic: "mcpListing" },
    { topic: "effort" },
    { topic: "quotas" },
    { topic: "branch" },
  ],
  parserVersion: 2,
  retentionDays: 30,
  defaultFolders,
  transcriptEntries,
  recognise,
  knowsDirectoryNow: ({ directory }, path, readSideFile) => {
    const named = projectDirectory(path, readSideFile);
    return named !== directory && /[/\\]/.test(named ?? "");
  },
  controls,
};
