const POINTS_AT_USER_DATA =
  /^(XDG_|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|OPENCODE_|PI_CODING_AGENT_|COPILOT_|TOKENTAB_|(LOCAL)?APPDATA)/;

/** Makes `env` one in which no program can find the developer's own transcripts, settings or time zone. */
export function isolate(env: NodeJS.ProcessEnv, home: string): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (POINTS_AT_USER_DATA.test(name)) delete env[name];
  return Object.assign(env, { HOME: home, USERPROFILE: home, TZ: "UTC" });
}
