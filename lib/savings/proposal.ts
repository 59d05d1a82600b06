import type { Db } from "@/db/connection";
import type { Locale } from "@/i18n/locales";
import type { Levers } from "@/lib/analysis/replay/levers";
import type { Filter } from "@/lib/filter";
import type { Settings } from "@/lib/settings/schema";
import type en from "@/messages/en/savings.json";
import type { SavingUnit } from "./simulate";

/** Names an action's `title`, `evidence` and `how` in the messages, under `savings.actions`. */
export type ActionKind = keyof typeof en.actions;

/** Something that the user could do. */
export interface Advice {
  kind: ActionKind;
  /** For its messages. */
  values: Record<string, string | number>;
  /** The text or setting to apply. */
  snippet: Record<Locale, string>;
  /** The page that holds its evidence. */
  evidencePath: string;
  evidenceParams?: Record<string, string>;
}

/** Advice that a replay can put a value on. Its messages are also given what the replay counted. */
export interface Proposal extends Advice {
  levers: Levers;
}

export interface Situation {
  db: Db;
  filter: Filter;
  settings: Settings;
  unit: SavingUnit;
}

/** Each inner list is one action's variants, the gentlest first. */
export type Proposer = (situation: Situation) => Proposal[][];

export function inAnyLanguage(text: string): Advice["snippet"] {
  return { en: text, fr: text };
}

export function jsonSnippet(settings: object): Advice["snippet"] {
  return inAnyLanguage(JSON.stringify(settings, null, 2));
}
