import type { ReactNode } from "react";
import { type RouteProps, titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { GROUPINGS } from "@/lib/features/agents/queries/types";
import { parseChoice } from "@/lib/query/filter";
import { Headline } from "./headline";
import { renderTab } from "./render-tab";
import { SizesSection } from "./sizes-section";
import { TYPE_SORTS } from "./type-columns";
import { TypesSection } from "./types-section";

export const generateMetadata = titleFrom("agents");

export default function AgentsPage(props: RouteProps): Promise<ReactNode> {
  return renderTab("overview", props, (page) => (
    <>
      <Headline page={page} />
      <TypesSection
        page={page}
        by={parseChoice(page.params, "by", GROUPINGS, "type")}
        view={parseTableView(page, { sorts: TYPE_SORTS, pageSize: 20 })}
      />
      <SizesSection page={page} />
    </>
  ));
}
