import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import type { NextMove } from "@/lib/features/setup/analysis/hook-blocks";
import type { ListedKind } from "@/lib/features/setup/analysis/listing-types";
import type { Trigger, UsableKind } from "@/lib/features/setup/analysis/uses";
import { filteredColumns } from "./columns";

const chargeColumns = () => ({
  raw: real().notNull(),
  weighted: real().notNull(),
  cost: real().notNull(),
  unpricedCalls: integer().notNull(),
});

/** Thousands of runs are sent the same few lists, so each is stored once, under a hash of its items. */
export const listings = sqliteTable("listings", {
  id: integer().primaryKey(),
  /** See `packItems`. */
  items: text().notNull(),
});

/** What one character of a listing was charged in one slot of a run. */
export const carried = sqliteTable(
  "carried",
  {
    ...filteredColumns(),
    kind: text().$type<ListedKind>().notNull(),
    listing: integer().notNull(),
    calls: integer().notNull(),
    tokensPerChar: real().notNull(),
    ...chargeColumns(),
  },
  (table) => [index("carried_run").on(table.runId), index("carried_listing").on(table.listing)],
);

/** What was on offer at a main run's last call. A run that was sent no list of a kind has no row for it. */
export const inventories = sqliteTable(
  "inventories",
  { ...filteredColumns(), kind: text().$type<ListedKind>().notNull(), listing: integer().notNull() },
  (table) => [index("inventories_run").on(table.runId), index("inventories_listing").on(table.listing)],
);

/** One use of a skill, or the calls to one MCP server in a slot of a turn, with their lifetime charge. */
export const uses = sqliteTable(
  "uses",
  {
    ...filteredColumns(),
    kind: text().$type<UsableKind>().notNull(),
    name: text().notNull(),
    turn: integer().notNull(),
    trigger: text().$type<Trigger>().notNull(),
    count: integer().notNull(),
    /** Of a skill's body, or of a server's results. Null where the transcript does not hold them. */
    tokens: real(),
    chars: integer(),
    lines: integer(),
    ...chargeColumns(),
  },
  (table) => [index("uses_run").on(table.runId)],
);

/** One refused tool call. Its charge is that of the refusal and of the retries. */
export const hookBlocks = sqliteTable(
  "hook_blocks",
  {
    ...filteredColumns(),
    turn: integer().notNull(),
    hook: text(),
    tool: text().notNull(),
    target: text(),
    next: text().$type<NextMove>().notNull(),
    retries: integer().notNull(),
    ...chargeColumns(),
    /** The rest is null unless a read of a whole file was refused. */
    lines: integer(),
    tokensPerLine: real(),
    /** What each token of the file would have been charged on entering, and by the end of its context. */
    perToken: text({ mode: "json" }).$type<{ once: Charge; lifetime: Charge }>(),
  },
  (table) => [index("hook_blocks_run").on(table.runId)],
);
