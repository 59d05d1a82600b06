import { LIFETIMES } from "@/lib/facts/lifetimes";
import { parseChoice, parseWholeNumber } from "@/lib/query/filter";
import { checkPattern } from "@/lib/settings/patterns";
import { InputError } from "@/lib/util/input-error";
import { readWholeNumber } from "@/lib/util/numbers";
import type { LEVER_OPTIONS } from "./lever-options";
import { CACHE_SCOPES, type Levers, type Move } from "./levers";

export type LeverParam = keyof typeof LEVER_OPTIONS;

const MAX_TOKENS = 100_000_000;
const MAX_COUNT = 100_000;
const MAX_PATH_CHARS = 4_096;
const FULL_PATH = /^(?:\/|[A-Z]:)[^*]*$/i;

export function parseLevers(params: URLSearchParams): Levers {
  const levers: Levers = {};
  const compact = params.get("compact")?.trim();
  if (compact) levers.compact = parseThreshold(compact);

  const capText = params.get("cap")?.trim();
  const cap = { tokens: capText ? parseTokens("cap", capText) : null, files: namesIn(params, "never-whole") };
  if (cap.files.some((file) => file.length > MAX_PATH_CHARS)) {
    throw new InputError("longPattern", { max: MAX_PATH_CHARS });
  }
  // A full path is that of a file that was read, and may hold any sign.
  for (const file of cap.files) if (!FULL_PATH.test(file)) checkPattern("never-whole", file);
  if (cap.tokens !== null || cap.files.length > 0) levers.cap = cap;

  const [skills, servers] = [namesIn(params, "remove-skill"), namesIn(params, "remove-mcp")];
  const instructionLines = parseWholeNumber(params, "instruction-lines", 0, MAX_COUNT);
  if (skills.length + servers.length > 0 || instructionLines !== null) {
    levers.remove = { skills, servers, instructionLines };
  }

  const moves = namesIn(params, "run-on").map(parseMove);
  const twice = moves.find((move, index) => moves.findIndex(({ agent }) => agent === move.agent) < index);
  if (twice) throw new InputError("twoModels", { agent: twice.agent });
  if (moves.length > 0) levers.model = moves;

  const scope = parseChoice(params, "cache-for", CACHE_SCOPES, "all");
  if (params.get("cache")) levers.cache = { lifetime: parseChoice(params, "cache", LIFETIMES, "5m"), scope };

  const afterCalls = parseWholeNumber(params, "drop-after", 1, MAX_COUNT);
  if (afterCalls !== null) levers.drop = { afterCalls };
  return levers;
}

/** Every parameter, with no value where its lever is not pulled, so that a link also clears the other levers. */
export function leverParams({ compact, cap, remove, model, cache, drop }: Levers): Record<LeverParam, string[]> {
  const one = (value: string | number | null | undefined): string[] => (value == null ? [] : [String(value)]);
  return {
    compact: one(compact && `${compact.at}${compact.of === "percent" ? "%" : ""}`),
    cap: one(cap?.tokens),
    "never-whole": cap?.files ?? [],
    "remove-skill": remove?.skills ?? [],
    "remove-mcp": remove?.servers ?? [],
    "instruction-lines": one(remove?.instructionLines),
    "run-on": model?.map((move) => `${move.agent}=${move.model}`) ?? [],
    cache: one(cache?.lifetime),
    "cache-for": one(cache?.scope === "all" ? null : cache?.scope),
    "drop-after": one(drop?.afterCalls),
  };
}

function parseThreshold(text: string): Levers["compact"] {
  if (!text.endsWith("%")) return { at: parseTokens("compact", text), of: "tokens" };
  const percent = Number(/^(\d{1,3})\s?%$/.exec(text)?.[1]);
  if (percent >= 1 && percent <= 100) return { at: percent, of: "percent" };
  throw new InputError("percentage", { name: "compact", text });
}

function parseTokens(name: LeverParam, text: string): number {
  const tokens = readWholeNumber(text);
  if (tokens >= 1 && tokens <= MAX_TOKENS) return tokens;
  throw new InputError("tokens", { name, text, max: MAX_TOKENS });
}

/** A text area sends one value, with a name on each line. */
export function namesIn(params: URLSearchParams, name: LeverParam): string[] {
  const lines = params.getAll(name).flatMap((value) => value.split("\n"));
  return [...new Set(lines.map((line) => line.trim()).filter(Boolean))];
}

export function splitMove(text: string): Move | null {
  const [, agent, model] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  return agent && model ? { agent, model } : null;
}

function parseMove(text: string): Move {
  const move = splitMove(text);
  if (move) return move;
  throw new InputError("move", { text });
}
