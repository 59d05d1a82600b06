import type { NextRequest } from "next/server";
import { REPORT_NAMES } from "@/lib/features/reports";
import { warehouseReport } from "@/lib/features/warehouse/read/reports";
import { type Filter, parseChoice, parseFilter } from "@/lib/query/filter";
import { withProjectNames } from "@/lib/query/names/project-names";
import { renderInParts } from "@/lib/query/report-formats";
import { currentArchive } from "@/lib/server/archive";
import { getSettings, isDemo, zoneOf } from "@/lib/server/environment";
import { streamReport } from "@/lib/server/in-worker";
import { fileResponse, refuseInput, streamOf } from "@/lib/server/responses";
import { getWarehouse } from "@/lib/server/warehouse";
import { InputError } from "@/lib/util/input-error";

/** Made-up figures must never pass for real ones once they have left the dashboard. */
function fileName(report: string, { from, to }: Filter, extension: string): string {
  return `${[isDemo() && "demo", report, from, to && `to-${to}`].filter(Boolean).join("-")}.${extension}`;
}

export async function GET(request: NextRequest, route: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await route.params;
  const name = REPORT_NAMES.find((report) => file === `${report}.csv` || file === `${report}.json`);
  if (!name) {
    const choices = REPORT_NAMES.map((report) => `${report}.csv`).join(", ");
    return refuseInput(new InputError("noReport", { text: file, choices }));
  }
  try {
    const params = request.nextUrl.searchParams;
    const isJson = file.endsWith(".json");
    const format = isJson ? "json" : parseChoice(params, "format", ["csv", "csv-fr"], "csv");
    const settings = getSettings();
    const filter = withProjectNames(currentArchive(), parseFilter(params, zoneOf(settings)));
    const warehouse = await getWarehouse();
    const content = warehouse
      ? streamOf(renderInParts(await warehouseReport(warehouse, name, filter, params), format))
      : await streamReport(filter, settings, name, String(params), format);
    const saveAs = fileName(name, filter, isJson ? "json" : "csv");
    return fileResponse(content, isJson ? "application/json" : "text/csv", saveAs);
  } catch (error) {
    return refuseInput(error);
  }
}
