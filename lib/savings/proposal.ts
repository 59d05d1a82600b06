import type { Db } from "@/db/connection";
import type { Levers } from "@/lib/analysis/replay/levers";
import type { Filter } from "@/lib/filter";
import type { Settings } from "@/lib/settings/schema";
import type en from "@/messages/en/savings.json";
import type { SavingUnit } from "./simulate";

/** Names an action's `title`, `evidence` and `how` in the messages, under `savings.actions`. */
export type ActionKind = keyof typeof en.actions;

/** Something that the user could do, before a replay has said what it is worth. */
export interface Proposal {
  kind: ActionKind;
  levers: Levers;
  /** For its messages, which are also given what the replay counted. */
  values: Record<string, string | number>;
  /** The text or setting to apply. */
  snippet: string;
}

export interface Situation {
  db: Db;
  filter: Filter;
  settings: Settings;
  unit: SavingUnit;
}

/** Each inner list is one action's variants, the gentlest first. */
export type Proposer = (situation: Situation) => Proposal[][];

export function jsonSnippet(settings: object): string {
  return JSON.stringify(settings, null, 2);
}
