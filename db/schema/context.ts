import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ContextItemKind } from "@/lib/analysis/ledger/context-items";
import type { MissCause } from "@/lib/features/context/analysis/cache-misses";
import { filteredColumns, float32s } from "./columns";

/** What something was charged from when it entered a context until it left. Estimates, so whole tokens will do. */
const lifetimeColumns = () => ({
  turn: integer().notNull(),
  /** Its size on entry. */
  tokens: integer().notNull(),
  raw: integer().notNull(),
  weighted: integer().notNull(),
  cost: real().notNull(),
});

/** All that tools, skills and hooks put in a context, added up by turn and slot. Files are named in `reads`. */
export const contextItems = sqliteTable(
  "context_items",
  {
    ...filteredColumns(),
    kind: text().$type<ContextItemKind>().notNull(),
    /** Null for a hook's text and for a skill that the user typed. */
    tool: text(),
    /** A command's group, an MCP server, a skill or a hook. */
    subject: text(),
    times: integer().notNull(),
    ...lifetimeColumns(),
  },
  (table) => [index("context_items_run").on(table.runId)],
);

/** The items worth listing one by one: every read of a file, and every repeat of anything. They are in `contextItems` too. */
export const reads = sqliteTable(
  "reads",
  {
    ...filteredColumns(),
    isFile: integer({ mode: "boolean" }).notNull(),
    /** A file's path, with worktrees folded. Otherwise a command, a search, a URL, a skill or an MCP tool. */
    target: text().notNull(),
    /** The whole file was asked for, and the client did not cut it short. */
    whole: integer({ mode: "boolean" }).notNull(),
    /** How many lines a range asked for, if it started at the first. Otherwise 0. */
    linesFromTop: integer().notNull(),
    /** The same text was still in the context. */
    repeat: integer({ mode: "boolean" }).notNull(),
    /** The length of the whole file, where it is known. */
    fileLines: integer(),
    ...lifetimeColumns(),
  },
  (table) => [index("reads_run").on(table.runId)],
);

/** Every ordinary call of a slot, packed by lib/features/context/analysis/call-sizes.ts, so that any threshold can be asked. */
export const callSizes = sqliteTable(
  "call_sizes",
  {
    ...filteredColumns(),
    /** The model's own context window, where it is known. */
    window: integer("context_window"),
    calls: float32s().notNull(),
  },
  (table) => [index("call_sizes_run").on(table.runId)],
);

/** Calls whose cache failed them. The ledger's `cache_miss` also holds the few tokens that most calls leave uncached. */
export const cacheMisses = sqliteTable(
  "cache_misses",
  {
    ...filteredColumns(),
    turn: integer().notNull(),
    cause: text().$type<MissCause>().notNull(),
    /** The API's own word, where the cause is `reported`. */
    reason: text(),
    pauseMs: integer().notNull(),
    tokens: integer().notNull(),
    weighted: real().notNull(),
    cost: real().notNull(),
  },
  (table) => [index("cache_misses_run").on(table.runId)],
);

export const compactions = sqliteTable(
  "compactions",
  {
    ...filteredColumns(),
    turn: integer().notNull(),
    trigger: text(),
    before: integer("tokens_before"),
    after: integer("tokens_after"),
    /** False where the transcript leaves out the call that wrote the summary, so that its charge is an estimate. */
    measured: integer({ mode: "boolean" }).notNull(),
    raw: real().notNull(),
    weighted: real().notNull(),
    /** Null where the model has no price. */
    cost: real(),
  },
  (table) => [index("compactions_run").on(table.runId)],
);

/** What `runs.prefix` is made of, in tokens, for the runs whose transcript names any part. Null where it does not say. */
export const prefixParts = sqliteTable(
  "prefix_parts",
  {
    ...filteredColumns(),
    system: integer(),
    tools: integer(),
    instructions: integer(),
    skill: integer(),
    mcp: integer(),
    agents: integer(),
  },
  (table) => [index("prefix_parts_run").on(table.runId)],
);
