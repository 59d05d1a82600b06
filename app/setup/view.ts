import { parseTableView, type TableView } from "@/components/table/table-view";
import { parseChoice } from "@/lib/filter";
import type { ParamChanges } from "@/lib/links";
import { type BlockChoice, parseBlockChoice } from "@/lib/queries/setup/hook-blocks";
import type { Page } from "@/lib/web/page";

const PARTS = ["overview", "skills", "mcp", "instructions", "hooks", "rules"] as const;
export type Part = (typeof PARTS)[number];

export const PART_OF_KIND = { skill: "skills", mcp: "mcp", instructions: "instructions" } as const;

const HOOK_LISTS = ["none", "blocks", "text", "refusals"] as const;
const SORTS = ["amount", "name", "uses", "lastUsed", "size", "lines"] as const;

export interface SetupView {
  part: Part;
  /** The skill, server or file whose evidence is open. */
  name: string | null;
  /** The hooks' evidence that is open, and what it is narrowed to. */
  list: (typeof HOOK_LISTS)[number];
  choice: BlockChoice;
  table: TableView<(typeof SORTS)[number]>;
  /** Of what happened, one row at a time. */
  events: TableView<"at" | "amount">;
  sessions: TableView<"at" | "amount">;
}

export interface PartProps {
  page: Page;
  view: SetupView;
}

export function parseView(page: Page): SetupView {
  const { params } = page;
  return {
    part: parseChoice(params, "view", PARTS, "overview"),
    name: params.get("name") || null,
    list: parseChoice(params, "list", HOOK_LISTS, "none"),
    choice: parseBlockChoice(params),
    table: parseTableView(page, { sorts: SORTS, pageSize: 25 }),
    events: parseTableView(page, { sorts: ["at", "amount"], pageSize: 20, name: "events" }),
    sessions: parseTableView(page, { sorts: ["at", "amount"], pageSize: 10, name: "sessions" }),
  };
}

/** A part of this tab under the same filter, with none of the present part's state. */
export function partHref(page: Page, part: Part, changes: ParamChanges = {}): string {
  return page.hrefTo("/setup", { view: part === "overview" ? null : part, ...changes });
}
