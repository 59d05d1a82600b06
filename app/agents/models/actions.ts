"use server";

import { type SaveResult, saveSettings } from "@/lib/web/save-settings";

export async function setMechanical(agent: string, isMechanical: boolean): Promise<SaveResult> {
  return saveSettings(({ mechanicalAgents }) => {
    const others = mechanicalAgents.filter((name) => name !== agent);
    return { mechanicalAgents: isMechanical ? [...others, agent] : others };
  });
}
