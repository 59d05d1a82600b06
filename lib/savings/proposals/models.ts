import { groupBy, maxBy } from "@/lib/collections";
import { tierBelow } from "@/lib/prices/tiers";
import { getSpend } from "@/lib/queries/spend";
import { inAnyLanguage, type Proposal, type Proposer } from "../proposal";

/** Only for the types that the user has marked as mechanical: tokens cannot tell a collector from a reviewer. */
export const proposeLowerTiers: Proposer = ({ db, filter, settings }) => {
  const agents = settings.mechanicalAgents.filter((agent) => filter.agent.length === 0 || filter.agent.includes(agent));
  if (agents.length === 0) return [];
  const spend = getSpend(db, { ...filter, agent: agents }, ["agent", "model"]);
  return [...groupBy(spend, ({ agent }) => agent)].flatMap(([agent, rows]): Proposal[][] => {
    const current = maxBy(rows, ({ calls }) => calls)?.model;
    const model = current && tierBelow(current);
    if (!model) return [];
    const advice = { values: { agent, model, current }, snippet: inAnyLanguage(`model: ${model}`) };
    return [[{ kind: "model", levers: { model: [{ agent, model }] }, ...advice, evidencePath: "/agents/models" }]];
  });
};
