import { parseTableView, type TableView } from "@/components/table/table-view";
import { countCalls, getSessionDetail, type Paged, type SessionDetail } from "@/lib/features/sessions/session-detail";
import { hrefWith, type ParamChanges, sessionPath, sharedParams } from "@/lib/query/links";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";

export interface SessionView extends SessionDetail {
  page: Page;
  pagerOf(table: Paged<unknown>): TableView;
  /** This session with other parts open, and nothing else kept but the unit. */
  hrefTo(changes: ParamChanges): string;
  /** This very view, tables' pages included, with one change. */
  hrefWith(changes: ParamChanges): string;
}

/** A shorter session is analysed in less time than a thread takes to start. */
const LONG_SESSION_CALLS = 2_000;

export async function getSessionView(page: Page, id: string): Promise<SessionView | null> {
  const { db, settings, params } = page;
  const path = sessionPath(id);
  const detail =
    countCalls(db, id) < LONG_SESSION_CALLS
      ? getSessionDetail(db, settings, id, String(params))
      : await inWorker("session", settings, id, String(params));
  if (!detail) return null;
  return {
    ...detail,
    page,
    pagerOf: ({ name, page: number, pageSize }) => {
      const param = `${name}-page`;
      const open = new URLSearchParams({ [param]: String(number) });
      const view = parseTableView({ params: open, href: page.href }, { sorts: ["place"], pageSize, name });
      return { ...view, pageHref: (other) => hrefWith(path, params, { [param]: other }) };
    },
    hrefTo: (changes) => hrefWith(path, sharedParams(params), changes),
    hrefWith: (changes) => hrefWith(path, params, changes),
  };
}
