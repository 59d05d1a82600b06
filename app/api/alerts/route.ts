import type { Notified } from "@/components/alerts/notify";
import { getShownAlerts } from "@/lib/server/alerts";
import { runtime } from "@/lib/server/runtime";

export const dynamic = "force-dynamic";

/** For a tab in the background, which renders no page. A demo that stands in for the archive notifies nobody. */
export async function GET(): Promise<Response> {
  const open = await getShownAlerts(runtime().own.db, Date.now());
  return Response.json(
    open
      .filter(({ isDismissed }) => !isDismissed)
      .map(({ id, words: { headline, detail, href } }): Notified => ({ id, headline, detail, href })),
  );
}
