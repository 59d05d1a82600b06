import type { Db } from "@/db/connection";
import type { Locale } from "@/i18n/locales";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import type { Day } from "@/lib/util/days";
import { printable } from "@/lib/util/text";
import type en from "@/messages/en/savings.json";
import type { ClientInView, Edit } from "./queries/clients";
import type { Levers } from "./replay/levers";
import type { SavingUnit } from "./simulate";

/** Names an action's texts in the messages, under `savings.actions`. */
export type ActionKind = keyof typeof en.actions;

/** A text, and where in a client's files it goes. */
export interface Step {
  snippet: Record<Locale, string>;
  where: { place: keyof typeof en.places; file: string };
}

/** Something that the user could do. */
export interface Advice {
  kind: ActionKind;
  /** For its messages. */
  values: Record<string, string | number>;
  /** The text or setting to apply. */
  snippet: Record<Locale, string>;
  /** Without it, the action's own `how` says where. */
  where?: Step["where"];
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
  client: ClientInView;
  /** That client's calls, on the days of the ranking. */
  filter: Filter & { from: Day; to: Day };
  settings: Settings;
  unit: SavingUnit;
}

/** Each inner list is one action's variants, the gentlest first. */
export type Proposer = (situation: Situation) => Proposal[][];

export function inAnyLanguage(text: string): Advice["snippet"] {
  return { en: text, fr: text };
}

export function byEdit(edit: Edit, agent = ""): Step {
  const where = { place: edit.place, file: printable(edit.file) };
  if (edit.place !== "launch") return { where, snippet: inAnyLanguage(edit.text) };
  const [type, model] = [printable(agent), `\`model: "${edit.model}"\``];
  return {
    where,
    snippet: {
      en: `- Always pass ${model} when you launch a sub-agent of the type ${type}.`,
      fr: `- Passe toujours ${model} quand tu lances un sous-agent de type ${type}.`,
    },
  };
}

export function jsonSnippet(settings: object): Advice["snippet"] {
  return inAnyLanguage(JSON.stringify(settings, null, 2));
}
