/** Each client's name for a reader. Apart from the registry, since a browser needs nothing else of it. */
export const CLIENT_LABELS = {
  "claude-code": "Claude Code",
  codex: "Codex",
  copilot: "Copilot CLI",
  gemini: "Gemini CLI",
  opencode: "OpenCode",
  pi: "Pi",
};
