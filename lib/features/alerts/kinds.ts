import { ALERT_KINDS } from "@/lib/settings/schema";
import type { AlertKind } from "./kind";
import { budget } from "./kinds/budget";
import { jobFailed, jobMissed } from "./kinds/jobs";
import { limit } from "./kinds/limit";
import { loop } from "./kinds/loop";
import { runaway } from "./kinds/runaway";
import { waiting } from "./kinds/waiting";

export const KIND_NAMES = ALERT_KINDS;
export type KindName = (typeof KIND_NAMES)[number];

/** Each has its words under its name in `alerts.json`. */
export const KINDS: Record<KindName, AlertKind<unknown>> = {
  runaway,
  loop,
  waiting,
  limit,
  job_failed: jobFailed,
  job_missed: jobMissed,
  budget,
};
