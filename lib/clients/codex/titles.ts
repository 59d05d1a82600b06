import { newInfo } from "@/lib/facts/create";
import type { Reading } from "../client";
import { asText, BadRecord, type JsonObject, readTime } from "../json";

/** A line of the index of titles, which gains one each time that a thread is named. */
export function readTitle({ id, thread_name, updated_at }: JsonObject): Reading {
  const session = asText(id);
  if (!session) throw new BadRecord("bad_shape");
  const at = readTime(updated_at);
  return { thread: { session, agent: null }, facts: [newInfo(at, { title: asText(thread_name) }, at)] };
}
