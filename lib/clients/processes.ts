import type { JsonObject } from "./json";

export type WaitingFor = "permission" | "answer" | "dialog" | "other";

/** What a running client says of itself, in a file that outlives it if it is killed. */
export interface ProcessRecord {
  pid: number;
  /** When the process started, as its system words it. */
  stamp: string | null;
  /** Where that pid means something: a platform, and on Linux `linux:MACHINE:NAMESPACE`. */
  domain: string | null;
  startedAt: number;
  session: string;
  status: "busy" | "waiting" | "idle" | "unknown";
  waitingFor: WaitingFor | null;
  since: number;
}

/** For a client that keeps a file for each of its running processes. */
export interface ProcessFiles {
  /** Given a source: where these files would be, and the transcripts that they speak for. */
  foldersOf(source: string): { processes: string; transcripts: string };
  /** No other file of that folder is ever opened. */
  name: RegExp;
  parse(record: JsonObject): ProcessRecord | null;
}
