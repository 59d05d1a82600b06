import { newCall, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { isRegional } from "@/lib/facts/model-names";
import type { Call, Info, SideCall, Thread } from "@/lib/facts/types";
import type { Counters } from "@/lib/facts/usage";
import { asText, BadRecord, type JsonObject, readCounter, readTime } from "../json";
import type { LogEvent } from "../otlp";
import { requestOf, UNKNOWN_MODEL } from "./calls";

export interface SentCall {
  thread: Thread;
  facts: [Call, ...Info[]];
}

const PURPOSES = new Map<string, SideCall>([
  ["compact", "compaction"],
  ["prompt_suggestion", "suggestion"],
  ["side_question", "question"],
  ["generate_session_title", "title"],
  ["web_search_tool", "web"],
  ["web_fetch_apply", "web"],
]);
const MAIN_THREAD = /^(?:repl_main_thread|sdk)\b/;
const MAX_NAME_CHARS = 200;

/** Only `api_request` is read, and of it only counts and names. Throws `BadRecord` for one that cannot be trusted. */
export function readTelemetry({ body, at: sentAt, attributes }: LogEvent): SentCall | null {
  if (body !== "claude_code.api_request") return null;
  const [session, agent = null] = [readName(attributes["session.id"]), readName(attributes.agent_id)];
  if (!session) throw new BadRecord("bad_shape");
  const at = readTime(attributes["event.timestamp"] ?? new Date(sentAt).toJSON());
  const counters = countersOf(attributes);
  const request = requestOf(attributes.request_id);
  const id =
    request || factId(`telemetry:${JSON.stringify([session, agent, at, attributes["event.sequence"], counters])}`);
  const asked = readName(attributes.model) ?? UNKNOWN_MODEL;
  // As transcripts have it: without a cloud's spelling, or the mark of a long context.
  const model = asked.startsWith("claude-") ? asked : (readName(attributes.canonical_model) ?? asked);
  const call = newCall(id, at, model.replace(/\[1m\]$/, ""), counters, {
    request,
    fromTelemetry: true,
    side: purposeOf(asText(attributes.query_source), agent),
    effort: readName(attributes.effort),
    clientVersion: readName(attributes["service.version"]),
    speed: attributes.speed === "fast" ? "fast" : "standard",
    regional: isRegional(asked),
  });
  const agentTypeHint = agent && readName(attributes["agent.name"]);
  const infos = agentTypeHint ? [newInfo(0, { agentTypeHint, fromTelemetry: true })] : [];
  return { thread: { session, agent }, facts: [call, ...infos] };
}

function purposeOf(source: string | undefined, agent: string | null): SideCall {
  // Older versions give no source, or do not say which sub-agent called.
  if (source === undefined || source.startsWith("agent:")) return agent ? "conversation" : "unplaced";
  return MAIN_THREAD.test(source) ? "conversation" : (PURPOSES.get(source) ?? "other");
}

function countersOf(attributes: JsonObject): Counters {
  // The protocol writes a 64-bit number as text, and so do older versions.
  const count = (name: string): number => {
    const value = attributes[`${name}_tokens`];
    return readCounter(typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value);
  };
  const cacheWrite = count("cache_creation");
  return {
    input: count("input"),
    cacheWrite,
    cacheWrite1h: Math.min(cacheWrite, count("cache_creation_1h")),
    cacheRead: count("cache_read"),
    output: count("output"),
  };
}

function readName(value: unknown): string | undefined {
  const name = asText(value);
  if (name && name.length > MAX_NAME_CHARS) throw new BadRecord("bad_shape");
  return name;
}
