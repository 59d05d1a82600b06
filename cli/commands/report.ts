import type { Command } from "commander";
import { openArchive, reading } from "@/db/connection";
import { raiseAlerts } from "@/lib/features/alerts/raise";
import { reportNamed } from "@/lib/features/reports";
import { parseChoice, parseFilter } from "@/lib/query/filter";
import { withProjectNames } from "@/lib/query/names/project-names";
import { FORMATS, renderInParts } from "@/lib/query/report-formats";
import { systemZone } from "@/lib/util/zones";
import { contextOf } from "../context";
import { printResult } from "../print-result";
import { paramsOf } from "../report-options";
import { syncInTerminal } from "../sync-in-terminal";

export async function report(name: string, command: Command): Promise<void> {
  const context = contextOf(command.optsWithGlobals());
  const params = paramsOf(command);
  const asked = parseFilter(params, "UTC");
  const format = parseChoice(params, "format", FORMATS, "table");
  const tableFor = reportNamed(name).run;

  const db = openArchive(context.dataFolder);
  const { settings } = await syncInTerminal(db, context);
  const filter = withProjectNames(db, { ...asked, zone: context.givenZone ?? settings.timeZone ?? systemZone() });
  // The one report whose rows an import does not bring.
  if (name === "alerts") raiseAlerts(db, { settings, zone: filter.zone, now: Date.now() });
  const table = reading(db, () => tableFor({ db, filter, settings, params }));
  db.$client.close();
  if (table.whyEmpty) console.error(table.whyEmpty);
  printResult(renderInParts(table, format));
}
