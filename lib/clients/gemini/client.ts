import type { Client } from "../client";
import { parse } from "./parser";
import { defaultFolders, recognise, transcriptEntries } from "./paths";
import { type GeminiState, start } from "./state";

export const gemini: Client<GeminiState> = {
  name: "gemini",
  parserVersion: 1,
  retentionDays: 30,
  defaultFolders,
  transcriptEntries,
  recognise,
  start,
  parse,
};
