import { LIFETIMES } from "@/lib/usage/lifetimes";
import { jsonSnippet, type Proposer } from "../proposal";

const SETTINGS = [
  { scope: "main", key: "promptCacheTtl" },
  { scope: "agents", key: "subagentPromptCacheTtl" },
] as const;

export const proposeCacheLifetimes: Proposer = () =>
  SETTINGS.map(({ scope, key }) =>
    LIFETIMES.map((lifetime) => ({
      kind: lifetime === "1h" ? "longerCache" : "shorterCache",
      levers: { cache: { lifetime, scope } },
      values: { scope },
      snippet: jsonSnippet({ [key]: lifetime }),
      evidencePath: "/context/cache",
    })),
  );
