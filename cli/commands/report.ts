import type { Readable } from "node:stream";
import type { Command } from "commander";
import { openArchive } from "@/db/connection";
import { loadSettings } from "@/lib/archive/settings";
import { parseChoice, parseFilter } from "@/lib/query/filter";
import type { Table } from "@/lib/query/report";
import { FORMATS, renderInParts } from "@/lib/query/report-formats";
import { zoneInForce } from "@/lib/settings/context";
import { spool } from "@/lib/util/spool";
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
  const write = (table: Table): Readable => {
    if (table.whyEmpty) console.error(table.whyEmpty);
    return spool(renderInParts(table, format));
  };
  let text: Readable;
  if (warehouse === undefined) text = runReport(declaration, params, archive, write);
  else {
    const { reportFromWarehouse } = await import("../report-warehouse");
    text = write(await reportFromWarehouse({ warehouse, insecure }, name, params, archive));
  }
  db.$client.close();
  printResult(text);
}
