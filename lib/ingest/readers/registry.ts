import type { TranscriptKind } from "@/lib/clients/client";
import { databaseReader } from "./database";
import type { Reader } from "./reader";
import { textReader } from "./text";

export const READERS: Record<TranscriptKind["layout"], Reader> = {
  lines: textReader,
  document: textReader,
  database: databaseReader,
};
