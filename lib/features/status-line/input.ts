import { asAmount, asObject, asText, type JsonObject } from "@/lib/clients/json";

/** By the names that Claude Code gives them. */
export const WINDOW_MINUTES = { five_hour: 300, seven_day: 10_080 } as const;
export type WindowName = keyof typeof WINDOW_MINUTES;

export interface StatedWindow {
  name: WindowName;
  usedPercent: number;
  resetsAt: number | null;
}

/** What Claude Code hands its status line. */
export interface Input {
  session?: string;
  cwd?: string;
  /** The client's own running total, in dollars. A resumed or forked session starts from its origin's. */
  cost?: number;
  contextTokens?: number;
  contextWindow?: number;
  /** Only a subscription has any. */
  windows: StatedWindow[];
}

export function parseInput(text: string): Input {
  const input = asObject(JSON.parse(text));
  const context = asObject(input.context_window);
  return {
    session: asText(input.session_id),
    cwd: asText(input.cwd),
    cost: asAmount(asObject(input.cost).total_cost_usd),
    contextTokens: promptOf(asObject(context.current_usage)),
    contextWindow: asAmount(context.context_window_size),
    windows: (Object.keys(WINDOW_MINUTES) as WindowName[]).flatMap((name) => {
      const window = asObject(asObject(input.rate_limits)[name]);
      const [usedPercent, seconds] = [asAmount(window.used_percentage), asAmount(window.resets_at)];
      return usedPercent === undefined
        ? []
        : { name, usedPercent, resetsAt: seconds ? Math.round(seconds * 1000) : null };
    }),
  };
}

/** Not `total_input_tokens`, which older versions add up over the session. */
function promptOf(usage: JsonObject): number {
  const counters = [usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens];
  return counters.reduce<number>((sum, counter) => sum + (asAmount(counter) ?? 0), 0);
}
