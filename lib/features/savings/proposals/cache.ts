import { LIFETIMES } from "@/lib/facts/lifetimes";
import { byEdit, type Proposer } from "../proposal";

export const proposeCacheLifetimes: Proposer = ({ client }) => {
  const { keepCache } = client.controls;
  if (!keepCache) return [];
  return (["main", "agents"] as const).map((scope) =>
    LIFETIMES.map((lifetime) => ({
      kind: lifetime === "1h" ? "longerCache" : "shorterCache",
      levers: { cache: { lifetime, scope } },
      values: { scope },
      ...byEdit(keepCache(scope, lifetime)),
      evidencePath: "/context/cache",
    })),
  );
};
