import type { Client } from "../client";
import { parse } from "./parser";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { type CodexState, start } from "./state";

export const codex: Client<CodexState> = {
  name: "codex",
  parserVersion: 1,
  retentionDays: null,
  defaultFolders,
  transcriptEntries,
  recognise,
  start,
  parse,
};
