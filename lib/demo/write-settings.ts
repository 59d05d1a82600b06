import { mkdirSync } from "node:fs";
import { updateSettings } from "@/lib/settings/update";
import { ROLES } from "./story/roles";
import { MAX_READ_LINES } from "./story/timeline";
import type { Demo } from "./write-demo";

/** What the story's user has set, so that the pages that depend on settings show something too. */
export function writeDemoSettings(dataFolder: string, { milestones }: Demo): void {
  mkdirSync(dataFolder, { recursive: true });
  updateSettings(dataFolder, ({ rules }) => ({
    mechanicalAgents: [ROLES.collector.type],
    weeklyBudget: { unit: "billable", amount: 11_000_000 },
    changes: [
      { day: milestones.boundedBriefs, label: "Bounded the briefs", project: null },
      { day: milestones.instructionsCut, label: "Cut CLAUDE.md down", project: "hub" },
    ],
    rules: {
      ...rules,
      maxReadLines: MAX_READ_LINES,
      neverReadWhole: ["**/*.log"],
      boundedBriefs: true,
      contextCeiling: 400_000,
    },
  }));
}
