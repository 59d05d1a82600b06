import { newInfo } from "@/lib/facts/create";
import type { Info, Thread } from "@/lib/facts/types";
import { asAmount, asList, asObject, asText, BadRecord, type JsonObject } from "../json";

export interface Session {
  thread: Thread;
  /** A message from before then was copied in by a fork. */
  createdAt: number;
  directory: string | null;
  version: string | null;
  isScripted: boolean;
}

const PLACEHOLDER_TITLE = /^New session - \d{4}-/;

export function readSession(fields: JsonObject): Session {
  const id = asText(fields.id);
  if (!id) throw new BadRecord("bad_shape");
  const parent = asText(fields.parentID);
  // `opencode run` has nobody to ask.
  const isScripted = asList(fields.permission)
    .map(asObject)
    .some(({ permission, action }) => permission === "question" && action === "deny");
  return {
    thread: parent ? { session: parent, agent: id } : { session: id, agent: null },
    createdAt: asAmount(asObject(fields.time).created) ?? 0,
    directory: asText(fields.directory) ?? null,
    version: asText(fields.version) ?? null,
    isScripted,
  };
}

/** Given with every message, since any of them can be the first that is read. It has no time, so that it moves no clock. */
export function describe({ directory, createdAt }: Session): Info {
  return newInfo(0, { directory: directory ?? undefined, copyRank: createdAt });
}

export function titleIn(fields: JsonObject, { thread }: Session): Info[] {
  const title = asText(fields.title);
  if (!title || thread.agent !== null || PLACEHOLDER_TITLE.test(title)) return [];
  return [newInfo(asAmount(asObject(fields.time).updated) ?? 0, { generatedTitle: title })];
}
