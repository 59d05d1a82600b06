import { mkdirSync } from "node:fs";
import { updateSettings } from "@/lib/settings/update";
import { ROLES } from "./story/roles";
import { MAX_READ_LINES } from "./story/timeline";

/** What the story's user has set, so that the pages that depend on settings show something too. */
export function writeDemoSettings(dataFolder: string): void {
  mkdirSync(dataFolder, { recursive: true });
  updateSettings(dataFolder, ({ rules }) => ({
    mechanicalAgents: [ROLES.collector.type],
    weeklyBudget: { unit: "billable", amount: 11_000_000 },
    rules: {
      ...rules,
      maxReadLines: MAX_READ_LINES,
      neverReadWhole: ["**/*.log"],
      boundedBriefs: true,
      contextCeiling: 400_000,
    },
  }));
}
