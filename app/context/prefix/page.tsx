import { titleOfView } from "@/components/page/render-page";
import { parseTableView, rowsInView } from "@/components/table/table-view";
import { getPrefixes } from "@/lib/features/context/queries/prefixes";
import { defineTopic } from "../frame";
import { PartsSection } from "./parts-section";
import { changeOf, PrefixSection } from "./prefix-section";
import { RegrowthNotices } from "./regrowth-notices";

export const generateMetadata = titleOfView("prefix");

// Everything here is a size, so there is no unit to choose.
export default defineTopic({ topic: "prefix", units: ["raw"] }, ({ page }) => {
  const view = parseTableView(page, { sorts: ["runs", "latest", "change", "project", "agent"], pageSize: 8 });
  const all = getPrefixes(page.db, page.filter);
  const rows = rowsInView(all, view, (row, sort) => (sort === "change" ? changeOf(row) : row[sort]));
  return (
    <>
      <RegrowthNotices page={page} prefixes={all} />
      <PrefixSection {...{ page, all, rows, view }} />
      <PartsSection page={page} prefixes={all} />
    </>
  );
});
