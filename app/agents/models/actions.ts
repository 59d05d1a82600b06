"use server";

import { refresh } from "next/cache";
import { updateSettings } from "@/lib/settings/update";
import { dataFolder } from "@/lib/web/environment";

export async function setMechanical(agent: string, isMechanical: boolean): Promise<void> {
  updateSettings(dataFolder(), ({ mechanicalAgents }) => {
    const others = mechanicalAgents.filter((name) => name !== agent);
    return { mechanicalAgents: isMechanical ? [...others, agent] : others };
  });
  refresh();
}
