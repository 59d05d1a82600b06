import { basename, dirname, join } from "node:path";
import { asAmount, asText } from "../json";
import type { ProcessFiles, ProcessRecord, WaitingFor } from "../processes";

/** With `shell`, it is at the prompt while a command of its own runs in the background. */
const STATUSES = new Map<unknown, ProcessRecord["status"]>([
  ["busy", "busy"],
  ["waiting", "waiting"],
  ["idle", "idle"],
  ["shell", "idle"],
]);

const WAITS = new Map<unknown, WaitingFor>([
  ["permission prompt", "permission"],
  ["input needed", "answer"],
  ["dialog open", "dialog"],
]);

export const processFiles: ProcessFiles = {
  foldersOf(source) {
    const root = basename(source) === "projects" ? dirname(source) : source;
    return { processes: join(root, "sessions"), transcripts: join(root, "projects") };
  },
  // A secret lies beside each, in `PID.HASH.key`.
  name: /^\d+\.json$/,
  parse(record) {
    const [pid, session] = [asAmount(record.pid), asText(record.sessionId)];
    if (!pid || !session) return null;
    const status = STATUSES.get(record.status) ?? "unknown";
    const startedAt = asAmount(record.startedAt) ?? 0;
    return {
      pid,
      stamp: asText(record.procStart) ?? null,
      domain: asText(record.pidDomain) ?? null,
      startedAt,
      session,
      status,
      waitingFor: status === "waiting" ? (WAITS.get(record.waitingFor) ?? "other") : null,
      since: asAmount(record.statusUpdatedAt) ?? startedAt,
    };
  },
};
