import type { AlertKind } from "./kind";
import { budget } from "./kinds/budget";
import { jobFailed, jobMissed } from "./kinds/jobs";
import { limit } from "./kinds/limit";
import { loop } from "./kinds/loop";
import { runaway } from "./kinds/runaway";
import { waiting } from "./kinds/waiting";

const DECLARED = { runaway, loop, waiting, limit, job_failed: jobFailed, job_missed: jobMissed, budget };

export type KindName = keyof typeof DECLARED;

/** The most pressing first. Each has its words under its name in `alerts.json`. */
export const KINDS: Record<KindName, AlertKind<unknown>> = DECLARED;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];
