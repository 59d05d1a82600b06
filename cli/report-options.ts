import { LEVER_OPTIONS } from "@/lib/features/savings/replay/lever-options";
import { DIMENSION_PARAMS, DIMENSIONS } from "@/lib/query/filter";

interface ReportOption {
  value: string;
  help: string;
  repeats?: boolean;
}

const DIMENSION_OPTIONS = DIMENSIONS.map((dimension): [string, ReportOption] => [
  DIMENSION_PARAMS[dimension],
  { value: "<name>", help: `only this ${dimension}`, repeats: true },
]);

/** Every query parameter that a report reads, under the headings of `tokentab report --help`. */
export const REPORT_OPTIONS: Record<string, Record<string, ReportOption>> = {
  "The filter": {
    from: { value: "<day>", help: "the first day, as YYYY-MM-DD" },
    to: { value: "<day>", help: "the last day, included" },
    ...Object.fromEntries(DIMENSION_OPTIONS),
  },
  "Several reports": {
    unit: { value: "<unit>", help: "of sizes and rankings: billable, raw, weighted or cost" },
    by: { value: "<group>", help: "what the rows stand for, such as project, model or agent" },
    name: { value: "<name>", help: "only this skill, MCP server, file or row of a ranking" },
  },
  "Sessions and runs": {
    search: { value: "<words>", help: "sessions: only those whose title or requests hold these words" },
    session: { value: "<id>", help: "turns, calls: the session" },
    run: { value: "<id>", help: "calls: only this run" },
    grain: { value: "<day|week>", help: "breakdown: the period of a row (default: day)" },
    hit: { value: "<id>", help: "limit-sessions: only this hit, by the id that limits gives" },
    group: { value: "<runs>", help: "run-sizes: all, main, launches or without-forks" },
  },
  Context: {
    lines: { value: "<number>", help: "a file is large above this many lines" },
    cause: { value: "<cause>", help: "missed-calls: only this cause" },
    reason: { value: "<reason>", help: "missed-calls: only this reason, as the API gave it" },
    pause: { value: "<band>", help: "missed-calls: only this band of pauses, as cache-misses --by pause names it" },
    threshold: { value: "<percent>", help: "a context is large above this share of its window" },
  },
  Agents: {
    show: { value: "<subset>", help: "launches: outliers, bounded, unbounded, unknown or over" },
    phase: { value: "<name>", help: "launches: only this phase of a workflow" },
    effort: { value: "<level>", help: "launches: only this reasoning effort" },
    "fan-out": { value: "<id>", help: "launches, repeated-work: only this fan-out" },
    language: { value: "<code>", help: "brief-budgets: en or fr" },
  },
  Setup: {
    kind: { value: "<kind>", help: "uses, carriers: skill, mcp or instructions" },
    hook: { value: "<name>", help: "hook-blocks, hook-text, hook-refusals: only this hook" },
    tool: { value: "<name>", help: "hook-blocks: only this tool" },
    next: { value: "<move>", help: "hook-blocks: only those followed by this move, such as part or search" },
  },
  "Levers of the savings report": LEVER_OPTIONS,
  Changes: {
    at: { value: "<day>", help: "the first day with the change" },
    metric: { value: "<metric>", help: "launch, request, session, prefix or context" },
    days: { value: "<number>", help: "the longest period on each side (default: 28)" },
    a: { value: "<session>", help: "instead of a day, a session of the first set", repeats: true },
    b: { value: "<session>", help: "a session of the second set", repeats: true },
  },
  "The weekly review": {
    week: { value: "<day>", help: "a day of the week (default: the latest finished week with a call)" },
    text: { value: "<yes|no>", help: "include the text of requests (default: no)" },
  },
};
