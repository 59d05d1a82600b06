const seconds = (at) => Math.round(at / 1000);

/** What Claude Code 2.1.358 hands its status line. Each window is its percentage and its reset. */
export function statusOf({ session = "session-1", cost = 0, context = 0, fiveHours = null, week = null, ...rest }) {
  const window = (stated) => stated && { used_percentage: stated[0], resets_at: seconds(stated[1]) };
  const usage = { input_tokens: 0, output_tokens: 9, cache_creation_input_tokens: 0, cache_read_input_tokens: context };
  return JSON.stringify({
    session_id: session,
    cwd: "/home/ana/shop",
    cost: { total_cost_usd: cost },
    context_window: { context_window_size: 1_000_000, current_usage: context ? usage : null },
    rate_limits: fiveHours || week ? { five_hour: window(fiveHours), seven_day: window(week) } : undefined,
    ...rest,
  });
}
