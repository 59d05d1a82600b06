import type { ReactNode } from "react";
import { type RouteProps, titleOfView } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { LAUNCH_SORTS, parseSelection } from "@/lib/features/agents/queries/launch-list";
import { renderTab } from "../render-tab";
import { LaunchesSection } from "./launches-section";

export const generateMetadata = titleOfView("launches");

export default function LaunchesPage(props: RouteProps): Promise<ReactNode> {
  return renderTab("launches", props, (page) => (
    <LaunchesSection
      page={page}
      selection={parseSelection(page.params)}
      view={parseTableView(page, { sorts: LAUNCH_SORTS, pageSize: 25 })}
    />
  ));
}
