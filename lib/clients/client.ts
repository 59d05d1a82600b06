import type { ParsedBlock } from "@/lib/facts/create";
import type { Block, Fact, Thread } from "@/lib/facts/types";
import type { Controls } from "./controls";
import type { Database, Feed } from "./database";
import type { JsonObject } from "./json";
import type { ProcessFiles } from "./processes";

export type ParsedFact = Exclude<Fact, Block> | ParsedBlock;

/** What one record says. Facts come in the order of the context: a call after what it was sent, before what it wrote. */
export type Reading = { thread: Thread; facts: ParsedFact[] } | { unknownType: string };

export interface TranscriptKind {
  /** A record per line, one value that is rewritten whole, or the rows of a SQLite database. */
  layout: "lines" | "document" | "database";
  compression?: "zstd";
  /** Files of one family are imported together, so that their session is analysed once. */
  family: string;
  /** It holds sessions of any project, so it is still read when all those in it so far are forgotten. */
  isShared?: boolean;
}

export interface Environment {
  home: string;
  variables: NodeJS.ProcessEnv;
}

/** The text of a small file that lies beside transcripts, or null. Its path never comes from a transcript's content. */
export type ReadSideFile = (path: string) => string | null;

export interface SideFiles {
  read: ReadSideFile;
  /** The names in a folder, or none. */
  list(folder: string): string[];
}

/** What some clients leave out of their transcripts. Pages then say so, instead of showing a zero. */
export type Topic =
  "cacheWrites" | "helperCalls" | "hookBlocks" | "skillListing" | "mcpListing" | "effort" | "quotas" | "branch";

/** What the user can do to stop carrying a skill or an MCP server. */
export interface Removal {
  /** A setting, and the file that it goes in. */
  text: string;
  file: string;
  /** The plugin that it comes with, going by its name. If it does, the setting has no effect: only this command has. */
  plugin?: {
    name: string;
    command: string;
    /** How the names of that plugin's skills, servers and agents start. */
    prefixes: string[];
  };
}

/** Who put a skill or an MCP server there. Only the user's own can be removed. */
export type Provenance = { owner: "client" | "account" } | { owner: "user"; removal: Removal };

/** All that tokentab knows of a program that writes transcripts, but for how to parse them. */
export interface Client<State = unknown> {
  name: string;
  /** As its makers write it. */
  label: string;
  /** `before` is the first version that does record it. */
  unrecorded: readonly { topic: Topic; before?: string }[];
  /** Raise it when the parser gives better facts: the files that still exist are then read again. */
  parserVersion: number;
  /** Days after which the client deletes its transcripts by default, if it does. */
  retentionDays: number | null;
  /** Where the client writes, whether those folders exist or not. */
  defaultFolders(environment: Environment): string[];
  /** A file of records that lies beside a source's folder, and is read with it if it exists. */
  companionOf?(folder: string): string | null;
  /** Given a folder's entries: if it is the client's own, the only ones that hold transcripts. */
  transcriptEntries(names: ReadonlySet<string>): string[] | null;
  /** Goes by the path alone, which has forward slashes on every platform. */
  recognise(path: string): TranscriptKind | null;
  /** Whether a side file has come to name the working directory, since its parser gave this state without it. */
  knowsDirectoryNow?(state: State, path: string, readSideFile: ReadSideFile): boolean;
  controls: Controls;
  processFiles?: ProcessFiles;
  /** For a client that lists its skills or its MCP servers. */
  provenanceOf?(kind: "skill" | "mcp", name: string, givenName?: string): Provenance;
  /** The most that one read of a file returns, if there is a limit. */
  maxReadTokens?: number;
}

/** From a client's records to facts. */
export interface Parser<State = unknown> {
  /** What to read of a database. Null if its tables are not those of any known version. */
  feedsOf?(db: Database): Feed[] | null;
  /** The record of a document that is not plain JSON, or whose parts are in other files. Undefined if it is damaged. */
  readDocument?(text: string, path: string, files: SideFiles): JsonObject | undefined;
  /** The state before a file's first record. It is stored as JSON between reads, so keep it small. */
  start(path: string, readSideFile: ReadSideFile): State;
  /**
   * Advances `state` and touches nothing else. Throws `BadRecord` for a record that cannot be trusted.
   * A block's text is later fetched by parsing its record alone, so blocks must not depend on the state.
   */
  parse(state: State, record: JsonObject): Reading | Reading[] | null;
}
