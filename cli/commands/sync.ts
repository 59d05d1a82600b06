import { openArchive } from "@/db/connection";
import { checkIntegrity } from "@/db/damage";
import { outlookOf, tendAlerts } from "@/lib/features/alerts/watch";
import { tendHookState } from "@/lib/features/hooks/upkeep";
import { weeklyReviewWriter } from "@/lib/features/review/reports-folder";
import { contextOf, type GlobalOptions } from "../context";
import { syncInTerminal } from "../sync-in-terminal";

export async function syncOnce(options: GlobalOptions): Promise<void> {
  const context = contextOf(options);
  const db = openArchive(context.dataFolder);
  checkIntegrity(db.$client);
  const { found, imported, settings } = await syncInTerminal(db, context);
  await tendAlerts(db, outlookOf(settings, context.givenZone));
  tendHookState(db, context.dataFolder);
  await weeklyReviewWriter(db, context)(settings);
  db.$client.close();
  if (found.files > 0) console.error(`Read ${imported.length} new or changed files, of ${found.files}.`);
}
