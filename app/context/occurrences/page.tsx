import { titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { getItem } from "@/lib/features/context/queries/occurrences";
import { defineTopic } from "../frame";
import { FileLength } from "./file-length";
import { OccurrenceList } from "./occurrence-list";

export const generateMetadata = titleFrom("context");

export default defineTopic({ topic: "occurrences" }, (tab) => {
  const { page } = tab;
  const item = getItem(page.db, page.filter, page.params, page.settings);
  const view = parseTableView(page, { sorts: ["charge", "at"], pageSize: 20 });
  return (
    <>
      <OccurrenceList {...{ tab, item, view }} />
      <FileLength page={page} path={item.name} />
    </>
  );
});
