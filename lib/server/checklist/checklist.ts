import { cache } from "react";
import { claudeCode } from "@/lib/clients/claude-code/client";
import { readLastRun } from "@/lib/features/hooks";
import { settingsFileOf } from "@/lib/features/hooks/install/scopes";
import { findInstalled, type Installed, readNotedSettingsFile } from "@/lib/features/hooks/install/status";
import { readPlan } from "@/lib/features/service";
import { getLastSessionAt, getTelemetryReceivedAt } from "@/lib/features/sources/folders";
import { resolveSources } from "@/lib/settings/sources";
import { dataFolder, getSettings } from "../environment";
import { runtime } from "../runtime";
import { type ClientEvidence, judgeClientPart, judgeService, type PartState } from "./verdicts";

const CLIENT_PARTS = ["hook", "statusLine", "telemetry"] as const;
export type PartName = (typeof CLIENT_PARTS)[number] | "service";

export interface ChecklistPart {
  name: PartName;
  state: PartState;
  ranAt: number | null;
}

/**
 * Null where the server may not look. One that was given its folders reads none of Claude Code's own, but for the file
 * that `hook install` has set up for its archive.
 */
export const getInstalled = cache((): Installed | null => {
  const path =
    readNotedSettingsFile(dataFolder()) ?? (runtime().givenSources.length > 0 ? null : settingsFileOf("user"));
  return path && !runtime().isDemo ? findInstalled(path, dataFolder()) : null;
});

/** All four parts. Without `lastSessionAt` none is found silent, and no query runs through the sessions. */
export function getAllChecklistParts(lastSessionAt: number | null = null): ChecklistPart[] {
  const [folder, installed] = [dataFolder(), getInstalled()];
  const plan = runtime().isDemo ? null : readPlan();
  const receivedAt = getTelemetryReceivedAt(runtime().own.db);
  const ports = [runtime().address.port, plan?.options.data === folder && plan.options.port];
  const port = installed?.telemetryPort;
  const evidence: Record<(typeof CLIENT_PARTS)[number], Pick<ClientEvidence, "setting" | "lastRun">> = {
    hook: { setting: installed?.hook ?? "missing", lastRun: readLastRun(folder, "hook") },
    statusLine: { setting: installed?.statusLine ?? "missing", lastRun: readLastRun(folder, "statusLine") },
    telemetry: {
      setting: port ? (ports.includes(port) ? "installed" : "wrongPort") : "missing",
      lastRun: receivedAt === null ? null : { at: receivedAt, outcome: "done" },
    },
  };
  const serviceRun = readLastRun(folder, "service");
  return [
    { name: "service", state: judgeService(plan, folder, serviceRun), ranAt: serviceRun?.at ?? null },
    ...CLIENT_PARTS.map((name) => ({
      name,
      state: judgeClientPart({ ...evidence[name], changedAt: installed?.changedAt ?? 0, lastSessionAt }),
      ranAt: evidence[name].lastRun?.at ?? null,
    })),
  ];
}

/** The parts that this machine has a use for. Sessions that are pushed or copied here say nothing of its Claude Code. */
export function getChecklist(): ChecklistPart[] {
  const { own, givenSources, isDemo } = runtime();
  const folders = resolveSources(givenSources, { ...getSettings(), sources: [] }).map(({ folder }) => folder);
  const lastSessionAt = getLastSessionAt(own.db, claudeCode.name, folders);
  return getAllChecklistParts(lastSessionAt).filter(
    ({ name, state }) => name === "service" || state !== "missing" || lastSessionAt !== null || isDemo,
  );
}
