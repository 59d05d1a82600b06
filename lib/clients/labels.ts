/** Each client's name for a reader. Apart from the registry, since a browser needs it without the parsers. */
export const CLIENT_LABELS = {
  "claude-code": "Claude Code",
  codex: "Codex",
  copilot: "Copilot CLI",
  gemini: "Gemini CLI",
  opencode: "OpenCode",
  pi: "Pi",
};
