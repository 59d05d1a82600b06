import { titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { LAUNCH_SORTS, parseSelection } from "@/lib/features/agents/queries/launch-list";
import { defineView } from "../frame";
import { LaunchesSection } from "./launches-section";

export const generateMetadata = titleOfView("launches");

export default defineView("launches", (page) => (
  <LaunchesSection
    page={page}
    selection={parseSelection(page.params)}
    view={parseTableView(page, { sorts: LAUNCH_SORTS, pageSize: 25 })}
  />
));
