import { MAIN_AGENT } from "@/lib/analysis/session-types";
import { getMoves } from "../moves";
import { byEdit, type Proposal, type Proposer } from "../proposal";

/** The main conversation, and the types that the user has marked as mechanical: tokens cannot tell them from others. */
export const proposeCheaperModels: Proposer = ({ db, client, settings }) =>
  getMoves(db, client, settings).flatMap(({ agent, models, model, edit }): Proposal[][] => {
    const isMain = agent === MAIN_AGENT;
    if (!model || !edit || !(isMain || settings.mechanicalAgents.includes(agent))) return [];
    return [
      [
        {
          kind: isMain ? "mainModel" : "model",
          levers: { model: [{ agent, model }] },
          values: { agent, model, current: models[0] ?? "" },
          ...byEdit(edit, agent),
          evidencePath: isMain ? "/tokens" : "/agents/models",
          evidenceParams: isMain ? { agent, by: "model" } : {},
        },
      ],
    ];
  });
