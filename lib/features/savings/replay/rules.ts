import { contextWindowOf, currentRates, type Pricer } from "@/lib/analysis/prices/pricer";
import { listMatcher } from "@/lib/analysis/rules/reads";
import { MAIN_AGENT } from "@/lib/analysis/session-types";
import type { Lifetime } from "@/lib/facts/lifetimes";
import { canonicalModel, claudeVersion } from "@/lib/facts/model-names";
import { getOrCreate } from "@/lib/util/collections";
import { InputError } from "@/lib/util/input-error";
import type { Levers } from "./levers";
import { EXCERPT_TOKENS, type Piece, type Trace, type TracedCall } from "./trace";

export interface TracedRun {
  client: string;
  agent: string;
  /** That of most of its calls. */
  model: string;
  trace: Trace;
}

/** What a replay takes as given. */
export interface Terms {
  price: Pricer;
  /** The user's own setting, of which a percentage is taken instead of each model's window. */
  window: number | null;
  /** What an extra compaction writes, and restarts from. */
  summaryTokens: number;
}

/** What the levers mean for one run. */
export interface Rules {
  compactAbove: number;
  summaryTokens: number;
  /** What is left of a piece. Null where all stay whole. */
  sizeOf: ((piece: Piece) => number) | null;
  move: { model: string; window: number } | null;
  lifetime: Lifetime | null;
  dropAfter: number;
}

export type RulesOfRun = (run: TracedRun) => Rules;

const NEVER = Number.POSITIVE_INFINITY;

export function createRules(levers: Levers, terms: Terms): RulesOfRun {
  const sizeOf = createSizer(levers);
  const moves = new Map(
    levers.model?.map(({ agent, model, clients }) => [agent, { clients, to: moveTo(model, terms) }]),
  );
  // Only Anthropic sells a choice of lifetimes.
  const choices = new Map<string, boolean>();
  const hasChoice = (model: string): boolean =>
    getOrCreate(choices, model, () => claudeVersion(canonicalModel(model)) !== null);

  const { compact, cache, drop } = levers;
  return (run) => {
    const asked = moves.get(run.agent);
    const move = asked && (asked.clients?.includes(run.client) ?? true) ? asked.to : null;
    const model = move?.model ?? run.model;
    const scale = compact?.of === "percent" ? (terms.window ?? contextWindowOf(model) ?? NEVER) / 100 : 1;
    const isInScope = cache?.scope === "all" || cache?.scope === (run.agent === MAIN_AGENT ? "main" : "agents");
    return {
      compactAbove: compact ? compact.at * scale : NEVER,
      summaryTokens: terms.summaryTokens,
      sizeOf,
      move,
      lifetime: cache && isInScope && hasChoice(model) ? cache.lifetime : null,
      dropAfter: drop?.afterCalls ?? NEVER,
    };
  };
}

function moveTo(model: string, { price }: Terms): Rules["move"] {
  if (!currentRates(price, model)) {
    throw new InputError("unpricedModel", { name: "run-on", model });
  }
  return { model, window: contextWindowOf(model) ?? NEVER };
}

function createSizer({ cap, remove }: Levers): Rules["sizeOf"] {
  if (!cap && !remove) return null;
  const limit = cap?.tokens ?? NEVER;
  const lines = remove?.instructionLines ?? NEVER;
  const [skills, servers] = [new Set(remove?.skills), new Set(remove?.servers)];
  const matches = listMatcher(cap?.files ?? []);
  const verdicts = new Map<string, boolean>();
  const isChosen = (path: string): boolean => getOrCreate(verdicts, path, () => matches(path));
  return (piece) => {
    switch (piece.kind) {
      case "result":
        return Math.min(piece.tokens, limit);
      case "wholeRead":
        return Math.min(piece.tokens, limit, isChosen(piece.name) ? EXCERPT_TOKENS : NEVER);
      case "skill":
        return skills.has(piece.name) ? 0 : piece.tokens;
      case "mcp":
        return servers.has(piece.name) ? 0 : piece.tokens;
      case "instructions":
        return piece.lines > lines ? (piece.tokens * lines) / piece.lines : piece.tokens;
    }
  };
}

/** Most levers leave most runs as they were, and checking is several times as quick as replaying. */
export function changesNothing({ calls, pieces }: Trace, rules: Rules): boolean {
  const { move, dropAfter, compactAbove, lifetime, sizeOf } = rules;
  const isUnchanged = ({ context, cacheWrite, cacheWrite1h }: TracedCall): boolean =>
    context <= compactAbove && (lifetime === null || cacheWrite1h === (lifetime === "1h" ? cacheWrite : 0));
  return (
    move === null &&
    dropAfter >= calls.length &&
    ((compactAbove === NEVER && lifetime === null) || calls.every(isUnchanged)) &&
    (sizeOf === null || pieces.every((piece) => sizeOf(piece) === piece.tokens))
  );
}
