import { newEvent } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Event, Quota } from "@/lib/facts/types";
import { asAmount, asObject, asText, type JsonObject } from "../json";
import type { CodexState } from "./state";
import { idInTurn, type Line } from "./turn";

/** The account's windows, where they have moved since the thread last saw them. */
export function readRateLimits(state: CodexState, line: Line): (Quota | Event)[] {
  if (line.copied) return [];
  const limits = asObject(line.payload.rate_limits);
  const limit = asText(limits.limit_id) ?? "codex";
  const facts: (Quota | Event)[] = [];
  let reached = asText(limits.rate_limit_reached_type) !== undefined;
  for (const window of [limits.primary, limits.secondary]) {
    const quota = quotaOf(limit, asObject(window), line.at);
    if (!quota) continue;
    const key = `${limit}:${quota.windowMinutes}`;
    const previous = state.quotas[key];
    state.quotas[key] = quota.usedPercent;
    if (quota.usedPercent !== previous) facts.push(quota);
    // Work can go on at 100%, on credits: only getting there is a hit.
    reached ||= previous !== undefined && previous < 100 && quota.usedPercent >= 100;
  }
  return reached ? [...facts, limitHit(state, line)] : facts;
}

/** An `error` event, or the error that ended a turn. */
export function readError(state: CodexState, line: Line, error: JsonObject): Event[] {
  const info = error.codex_error_info;
  const detail = asText(info) ?? Object.keys(asObject(info))[0] ?? null;
  if (detail === "usage_limit_exceeded") return [limitHit(state, line)];
  const isThrottle = Object.values(asObject(info)).some((cause) => asObject(cause).http_status_code === 429);
  const id = idInTurn(state, "event", `error:${detail}`, 0);
  return [newEvent(id, line.at, isThrottle ? "throttle" : "api_error", { detail, copied: line.copied })];
}

/** At most one a turn, however many lines report it. */
function limitHit(state: CodexState, line: Line): Event {
  return newEvent(idInTurn(state, "event", "rate_limit", 0), line.at, "rate_limit", { copied: line.copied });
}

function quotaOf(limit: string, window: JsonObject, at: number): Quota | null {
  const usedPercent = asAmount(window.used_percent);
  const windowMinutes = asAmount(window.window_minutes);
  if (usedPercent === undefined || windowMinutes === undefined) return null;
  const absolute = asAmount(window.resets_at);
  const relative = asAmount(window.resets_in_seconds);
  const seconds = absolute ?? (relative === undefined ? null : at / 1000 + relative);
  const id = factId(`codex:quota:${limit}:${windowMinutes}:${usedPercent}:${absolute ?? relative}`);
  const resetsAt = seconds === null ? null : Math.round(seconds * 1000);
  return { type: "quota", id, at, limit, windowMinutes, usedPercent, resetsAt };
}
