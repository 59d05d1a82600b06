import { FABLE, HAIKU, type Model, SONNET } from "./models";
import type { Language } from "./projects";

export type Move = "read" | "readSeveral" | "readHeavy" | "search" | "shell" | "edit" | "write" | "web" | "mcp";

/** How often each move is made. */
export type Habits = Partial<Record<Move, number>>;

export interface Role {
  type: string;
  /** The main thread's, if none. */
  model?: Model;
  /** What a quarter of its launches ask for instead. */
  otherModel?: Model;
  effort: string;
  /** Its usual size, against that of any launch. */
  size: number;
  habits: Habits;
  /** The first sentence of its brief, and its description, where `*` stands for the topic. */
  task: Record<Language, string>;
}

/** The usual billable tokens of a launch. */
export const LAUNCH_SIZE = { unbounded: 283_000, bounded: 103_000 };

export const MAIN_HABITS: Habits = {
  read: 20,
  readHeavy: 1.5,
  search: 16,
  shell: 28,
  edit: 26,
  write: 3,
  web: 1,
  mcp: 4,
};

const READER: Habits = { read: 36, readSeveral: 20, readHeavy: 1.5, search: 30, shell: 18 };
const BUILDER: Habits = { read: 26, readSeveral: 12, readHeavy: 1, search: 12, shell: 24, edit: 22, write: 7 };

function role(type: string, size: number, habits: Habits, en: string, fr: string, traits?: Partial<Role>): Role {
  return { type, size, habits, task: { en, fr }, effort: "medium", ...traits };
}

export const ROLES = {
  builder: role("general-purpose", 1.2, BUILDER, "Make the agreed changes to *", "Modifie * comme convenu", {
    otherModel: SONNET,
    effort: "high",
  }),
  explorer: role("Explore", 0.85, READER, "Find every file involved in *", "Trouve les fichiers qui concernent *", {
    model: HAIKU,
    otherModel: SONNET,
    effort: "low",
  }),
  reviewer: role("reviewer", 1.05, READER, "Review * for mistakes", "Relis * et relève les erreurs", {
    otherModel: FABLE,
    effort: "high",
  }),
  writer: role("writer", 0.95, { ...BUILDER, write: 14, web: 5 }, "Document *", "Documente *", { model: SONNET }),
  fork: role("fork", 0.3, BUILDER, "Try the second option for *", "Essaie la seconde option pour *"),
  workflow: role("workflow-subagent", 0.9, READER, "Audit *", "Audite *", { model: SONNET }),
  collector: role("collector", 0.3, { web: 5, shell: 3, read: 2 }, "Collect the news for *", "Collecte *"),
  analyst: role("analyst", 0.97, { ...READER, web: 50 }, "Assess * as a competitor", "Évalue *", {
    model: FABLE,
    effort: "xhigh",
  }),
};
