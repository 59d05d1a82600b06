import { titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { parseLargeLines } from "@/lib/features/context/queries/item-source";
import { inWorker } from "@/lib/server/in-worker";
import { CausesSection } from "../cache/causes-section";
import { defineTopic } from "../frame";
import { parseRankingView } from "../ranking-table";
import { priceUnit } from "../volume-and-price";
import { HeavyFiles } from "./heavy-files";
import { WastefulReads } from "./wasteful-reads";

export const generateMetadata = titleOfView("waste");

export default defineTopic({ topic: "waste" }, async (tab) => {
  const { page } = tab;
  const lines = parseLargeLines(page.params, page.settings);
  const files = parseTableView(page, { sorts: ["weight", "latest", "change"], pageSize: 6, name: "files" });
  const { misses, whole, repeat, longFiles } = await inWorker("waste", page.filter, lines);
  return (
    <>
      {misses.causes.length > 0 && <CausesSection tab={{ ...tab, unit: priceUnit(tab) }} misses={misses} />}
      <WastefulReads tab={tab} by="whole" rows={whole} lines={lines} view={parseRankingView(page, "whole")} />
      <WastefulReads tab={tab} by="repeat" rows={repeat} lines={lines} view={parseRankingView(page, "repeat")} />
      <HeavyFiles page={page} files={longFiles} lines={lines} view={files} />
    </>
  );
});
