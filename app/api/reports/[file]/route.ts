import type { NextRequest } from "next/server";
import { reading } from "@/db/connection";
import { REPLAYED_REPORTS, REPORT_NAMES, reportNamed } from "@/lib/features/reports";
import { type Filter, parseChoice, parseFilter } from "@/lib/query/filter";
import { render } from "@/lib/query/report-formats";
import { getArchive } from "@/lib/server/archive";
import { getSettings, isDemo, zoneOf } from "@/lib/server/environment";
import { inReplayWorker } from "@/lib/server/replay";
import { fileResponse, refuse } from "@/lib/server/responses";
import { UserError } from "@/lib/util/errors";

/** Made-up figures must never pass for real ones once they have left the dashboard. */
function fileName(report: string, { from, to }: Filter, extension: string): string {
  return `${[isDemo() && "demo", report, from, to && `to-${to}`].filter(Boolean).join("-")}.${extension}`;
}

export async function GET(request: NextRequest, route: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await route.params;
  const name = REPORT_NAMES.find((report) => file === `${report}.csv` || file === `${report}.json`);
  if (!name) {
    return refuse(404, `There is no such report. Ask for NAME.csv or NAME.json, among: ${REPORT_NAMES.join(", ")}.`);
  }
  try {
    const params = request.nextUrl.searchParams;
    const isJson = file.endsWith(".json");
    const format = isJson ? "json" : parseChoice(params, "format", ["csv", "csv-fr"], "csv");
    const settings = getSettings();
    const filter = parseFilter(params, zoneOf(settings));
    const [db, report] = [await getArchive(), reportNamed(name).run];
    const table = REPLAYED_REPORTS.includes(name)
      ? await inReplayWorker("report", filter, settings, { name, query: String(params) })
      : reading(db, () => report({ db, filter, settings, params }));
    const saveAs = fileName(name, filter, isJson ? "json" : "csv");
    return fileResponse(render(table, format), isJson ? "application/json" : "text/csv", saveAs);
  } catch (error) {
    if (error instanceof UserError) return refuse(400, error.message);
    throw error;
  }
}
