import type { Bill } from "@/lib/analysis/ledger/charges";
import { parseChoice } from "@/lib/query/filter";
import { type Cell, type Columns, fields, instant, type Report, rounded, tableOf, whole } from "@/lib/query/report";
import { LISTED_KINDS } from "../analysis/listing-types";
import { USABLE_KINDS, type UsableKind } from "../analysis/uses";
import type { Carried } from "../queries/carried";
import { eachCarrier } from "../queries/carriers";
import { type Extension, getExtensions } from "../queries/extensions";
import { getInstructionFiles, getWeeklyInstructions } from "../queries/instruction-files";
import { getUnused, provenanceOf } from "../queries/unused";
import { getUses } from "../queries/uses";
import { billColumns, LOCATION_COLUMNS } from "./setup-columns";

function extensions(kind: UsableKind, perProject: boolean): Report {
  const where: Columns<Extension> = { [perProject ? "project" : "projects"]: (row) => row.projects.join(", ") };
  const sizes: Columns<Extension> =
    kind === "mcp"
      ? { result_tokens: (row) => whole(row.tokensPerUse) }
      : {
          typed_uses: (row) => row.typedUses,
          body_tokens: (row) => whole(row.tokensPerUse),
          body_lines: (row) => row.bodyLines,
          body_drift: (row) => row.drift && rounded(row.drift, 4),
        };
  return ({ db, filter, params }) =>
    tableOf(getExtensions(db, filter, kind, { perProject, name: params.get("name") || undefined }), {
      ...fields("name", "uses"),
      last_used: instant((row) => row.lastUsed),
      ...billColumns("", (row: Extension) => row),
      ...where,
      owner: (row) => provenanceOf(row.client, kind, row.name)?.owner ?? null,
      first_offered: instant((row) => row.listing?.firstAt),
      last_offered: instant((row) => row.listing?.lastAt),
      listing_tokens: (row) => whole(row.listing?.tokens),
      ...billColumns("listing_", (row: Extension) => row.listing),
      ...sizes,
      ...billColumns("uses_", (row: Extension) => row.usesBill),
    });
}

export const skills = extensions("skill", false);
export const skillsByProject = extensions("skill", true);
export const mcp = extensions("mcp", false);
export const mcpByProject = extensions("mcp", true);

export const uses: Report = ({ db, filter, params }) => {
  const kind = params.get("kind") ? parseChoice(params, "kind", USABLE_KINDS, "skill") : undefined;
  return tableOf(getUses(db, filter, { kind, name: params.get("name") || undefined }), {
    at: instant((row) => row.at),
    ...fields("kind", "name", "trigger"),
    uses: (row) => row.count,
    tokens: (row) => whole(row.tokens),
    lines: (row) => row.lines,
    ...billColumns("", (row: Bill) => row),
    ...LOCATION_COLUMNS,
  });
};

export const carriers: Report = ({ db, filter, params }) => {
  const name = params.get("name") || undefined;
  return tableOf(eachCarrier(db, filter, parseChoice(params, "kind", LISTED_KINDS, "skill"), name), {
    ...fields("name", "session", "title", "project"),
    last_sent: instant((row) => row.at),
    tokens: (row) => whole(row.tokens),
    ...billColumns("", (row: Bill) => row),
  });
};

/** A kind that no transcript lists gets a row with no name, since no rows would mean that nothing is unused. */
export const toRemove: Report = ({ db, filter }) => {
  const { items, unknown } = getUnused(db, filter);
  const table = tableOf(items, {
    kind: (row) => row.kind,
    status: () => "unused",
    name: (row) => row.name,
    days_offered: (row) => row.daysOffered,
    tokens_per_call: (row) => whole(row.tokens),
    ...billColumns("monthly_", (row: Bill) => row),
    projects: projectList,
    removal: (row) => row.removal.plugin?.command ?? row.removal.text,
    removal_file: (row) => (row.removal.plugin ? null : row.removal.file),
    shares_plugin: (row) => row.sharesPlugin,
    removal_if_no_plugin: (row) => (row.removal.plugin ? row.removal.text : null),
    client: (row) => row.client,
  });
  const blanks = table.columns.slice(2).map((): Cell => null);
  return { ...table, rows: [...table.rows, ...unknown.map((kind) => [kind, "unknown", ...blanks])] };
};

function projectList({ projects }: Carried): string {
  return [...projects].sort().join(", ");
}

function fileColumns(ceiling: number): Columns<Carried> {
  return {
    path: (row) => row.name,
    lines: (row) => row.lines,
    tokens: (row) => whole(row.tokens),
    over_ceiling: (row) => row.lines > ceiling,
    ...billColumns("", (row: Bill) => row),
    projects: projectList,
  };
}

export const instructions: Report = ({ db, filter, settings }) =>
  tableOf(getInstructionFiles(db, filter), {
    ...fileColumns(settings.instructionLinesCeiling),
    last_sent: instant((row) => row.lastAt),
  });

export const weeklyInstructions: Report = ({ db, filter, settings }) =>
  tableOf(getWeeklyInstructions(db, filter), {
    week: (row) => row.group,
    ...fileColumns(settings.instructionLinesCeiling),
  });
