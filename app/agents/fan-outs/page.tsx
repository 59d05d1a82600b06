import { titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { getFanOuts } from "@/lib/features/agents/queries/fan-outs";
import { parseSelection } from "@/lib/features/agents/queries/launch-list";
import { defineView } from "../frame";
import { FAN_OUT_SORTS, FanOutsSection } from "./fan-outs-section";
import { RepeatedSection } from "./repeated-section";

export const generateMetadata = titleOfView("fan-outs");

export default defineView("fan-outs", (page) => {
  const fanOuts = getFanOuts(page.db, page.filter, page.unit);
  const view = parseTableView(page, { sorts: FAN_OUT_SORTS, pageSize: 10 });
  const repeatedView = parseTableView(page, { sorts: ["cost", "tokens", "agents"], pageSize: 15, name: "repeated" });
  const { fanOut } = parseSelection(page.params);
  const chosen = fanOuts.find(({ id }) => id === fanOut);
  return (
    <>
      <FanOutsSection {...{ page, fanOuts, view }} />
      {fanOuts.length > 0 && <RepeatedSection {...{ page, fanOuts, chosen }} view={repeatedView} />}
    </>
  );
});
