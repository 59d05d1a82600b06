/** Records that hold nothing to count. `progress` and `call-started` repeat what other lines say. */
export const IGNORED_TYPES = new Set([
  "agent-name",
  "agent-setting",
  "api-request",
  "api-request-blob",
  "api-request-route",
  "atis-latch",
  "bridge-session",
  "call-started",
  "dev-mods",
  "file-history-delta",
  "file-history-snapshot",
  "frame-link",
  "hybrid-organization",
  "last-prompt",
  "mode",
  "permission-mode",
  "pr-link",
  "progress",
  "queue-operation",
  "relocated",
  "summary",
  "tools-used",
  "worktree-state",
]);

const TYPE_FIRST = '{"type":"';
const TIMESTAMP = Buffer.from('"timestamp"');
const [QUOTE, LETTER_T, CLOSING_BRACE, NUL] = [0x22, 0x74, 0x7d, 0];

/** Request dumps are large, and the client writes their type first. */
export function ignores(line: Buffer): boolean {
  if (line[2] !== LETTER_T || line.at(-1) !== CLOSING_BRACE) return false;
  const head = line.toString("latin1", 0, line.indexOf(QUOTE, TYPE_FIRST.length));
  if (!head.startsWith(TYPE_FIRST) || !IGNORED_TYPES.has(head.slice(TYPE_FIRST.length))) return false;
  // After a crash, a record that counts can share the line.
  return !line.includes(NUL) && !line.includes(TIMESTAMP);
}
