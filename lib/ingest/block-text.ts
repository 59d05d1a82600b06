import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";
import { maskAndCut } from "@/lib/archive/privacy/mask";
import type { Client } from "@/lib/clients/client";
import { parserOf } from "@/lib/clients/parsers";
import { clientNamed } from "@/lib/clients/registry";
import type { ParsedBlock } from "@/lib/facts/create";
import type { Action, Block, Stored } from "@/lib/facts/types";
import { readingsOf } from "./read-file";
import type { OpenFile } from "./readers/reader";
import { READERS } from "./readers/registry";
import { readSideFile } from "./side-file";

export const MAX_SHOWN_CHARS = 50_000;

const QUOTING_NO_REQUEST: readonly (Action | null)[] = ["read", "write", "search", "shell", "web", "mcp", "report"];

/** Summaries and injected text repeat requests, and any tool that is not known could pass on a brief. */
export function mayHoldRequest({ kind, action }: Block): boolean {
  if (kind === "tool_call") return !QUOTING_NO_REQUEST.includes(action);
  return kind !== "tool_result" && kind !== "assistant" && kind !== "thinking";
}

/** A block's text, masked, from the transcript that it was imported from. Null once that line is gone or changed. */
export function readBlockText(db: Db, block: Stored<Block>): { text: string; isCut: boolean } | null {
  const file = db.select().from(files).where(eq(files.id, block.fileId)).get();
  const client = file && clientNamed(file.client);
  const blocks = client ? blocksAt(client, file.path, block.offset) : [];
  // An id can depend on the lines before, which are not read.
  const alike = blocks.filter(({ chars, hash }) => chars === block.chars && hash === block.hash);
  const { content } = alike.find(({ id }) => id === block.id) ?? alike[0] ?? {};
  if (content === undefined) return null;
  const text = typeof content === "string" ? content : describe(content);
  return { text: maskAndCut(text, MAX_SHOWN_CHARS), isCut: text.length > MAX_SHOWN_CHARS };
}

/** Arguments as `name: value`, so that a file or a script reads with its own line breaks. */
function describe(fields: object): string {
  const lines = Object.entries(fields).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value, null, 2)}`,
  );
  return lines.join("\n");
}

function blocksAt(client: Client, path: string, offset: number): ParsedBlock[] {
  const kind = client.recognise(path);
  if (!kind) return [];
  const parser = parserOf(client);
  let opened: OpenFile | undefined;
  try {
    opened = READERS[kind.layout].open(path, kind, parser);
    return opened
      .recordsAt(offset)
      .flatMap((record) =>
        typeof record === "string" ? [] : readingsOf(parser, parser.start(path, readSideFile), record),
      )
      .flatMap((reading) => ("facts" in reading ? reading.facts.filter((fact) => fact.type === "block") : []));
  } catch {
    // Deleted, locked or rewritten: to the reader, the text is just no longer there.
    return [];
  } finally {
    opened?.close();
  }
}
