import type { Command } from "commander";
import { openArchive } from "@/db/connection";
import { loadSettings } from "@/lib/archive/settings";
import { parseChoice, parseFilter } from "@/lib/query/filter";
import { FORMATS, renderInParts } from "@/lib/query/report-formats";
import { zoneInForce } from "@/lib/settings/context";
import { contextOf } from "../context";
import { loadReport } from "../load-report";
import { paramsOf } from "../options/report";
import type { WarehouseOptions } from "../options/warehouse";
import { printResult } from "../print-result";
import { runReport } from "../run-report";
import { syncInTerminal } from "../sync-in-terminal";

export async function report(name: string, command: Command): Promise<void> {
  const context = contextOf(command.optsWithGlobals());
  const params = paramsOf(command);
  // Before the import, which can be long.
  parseFilter(params, "UTC");
  const declaration = await loadReport(name);
  const format = parseChoice(params, "format", FORMATS, "table");

  const db = openArchive(context.dataFolder);
  const { warehouse, insecure } = command.opts<WarehouseOptions>();
  const { settings } = warehouse === undefined ? await syncInTerminal(db, context) : loadSettings(db);
  const archive = { db, settings, zone: zoneInForce(context.givenZone, settings) };
  const table =
    warehouse === undefined
      ? runReport(declaration, params, archive)
      : await (await import("../report-warehouse")).reportFromWarehouse({ warehouse, insecure }, name, params, archive);
  db.$client.close();
  if (table.whyEmpty) console.error(table.whyEmpty);
  printResult(renderInParts(table, format));
}
