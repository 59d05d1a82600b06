import { titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { getContextSizes, parseThreshold } from "@/lib/features/context/queries/context-sizes";
import { defineTopic } from "../frame";
import { CompactionsSection } from "./compactions-section";
import { DistributionSection } from "./distribution-section";
import { LargeSection } from "./large-section";

export const generateMetadata = titleOfView("size");

export default defineTopic({ topic: "size" }, (tab) => {
  const { page } = tab;
  const threshold = parseThreshold(page.params, page.settings);
  const large = parseTableView(page, { sorts: ["charge", "at", "peak", "calls"], pageSize: 10, name: "large" });
  const compactions = parseTableView(page, {
    sorts: ["at", "before", "after", "charge"],
    pageSize: 10,
    name: "compactions",
  });
  const sizes = getContextSizes(page.db, page.filter, threshold);
  return (
    <>
      <DistributionSection {...{ tab, sizes, threshold }} />
      <LargeSection {...{ tab, sizes, threshold }} view={large} />
      <CompactionsSection tab={tab} view={compactions} />
    </>
  );
});
