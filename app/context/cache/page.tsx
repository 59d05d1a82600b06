import { titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { UnrecordedNotice } from "@/components/unrecorded-notice";
import { getMissCauses, getMissedCalls, parseMissChoice } from "@/lib/features/context/queries/cache-misses";
import { defineTopic } from "../frame";
import { CausesSection } from "./causes-section";
import { MissList } from "./miss-list";
import { PausesSection } from "./pauses-section";

export const generateMetadata = titleOfView("cache");

// A miss changes the price of tokens, and not their number.
export default defineTopic({ topic: "cache", units: ["cost", "weighted"] }, (tab) => {
  const { db, filter, params } = tab.page;
  const only = parseMissChoice(params);
  const view = parseTableView(tab.page, { sorts: ["surcharge", "at", "pauseMs", "tokens"], pageSize: 10 });
  const calls = getMissedCalls(db, filter);
  return (
    <>
      <UnrecordedNotice page={tab.page} topic="cacheWrites" />
      <CausesSection tab={tab} misses={getMissCauses(db, filter, calls)} />
      {calls.length > 0 && <PausesSection {...{ tab, calls }} />}
      {calls.length > 0 && <MissList {...{ tab, calls, only, view }} />}
    </>
  );
});
