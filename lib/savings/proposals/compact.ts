import { jsonSnippet, type Proposer } from "../proposal";

/** Claude Code accepts no window under 100,000 tokens. */
const THRESHOLDS = [400_000, 200_000, 100_000];

export const proposeCompaction: Proposer = () => [
  THRESHOLDS.map((tokens) => ({
    kind: "compact",
    levers: { compact: { at: tokens, of: "tokens" } },
    values: { tokens },
    snippet: jsonSnippet({ env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: String(tokens) } }),
    evidencePath: "/context/size",
  })),
];
