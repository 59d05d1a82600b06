import { titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { GROUPINGS } from "@/lib/features/agents/queries/types";
import { parseChoice } from "@/lib/query/filter";
import { defineView } from "./frame";
import { Headline } from "./headline";
import { SizesSection } from "./sizes-section";
import { TYPE_SORTS } from "./type-columns";
import { TypesSection } from "./types-section";

export const generateMetadata = titleFrom("agents");

export default defineView("overview", (page) => (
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
