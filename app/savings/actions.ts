"use server";

import { parseLevers } from "@/lib/analysis/replay/lever-params";
import { attempt, type SaveResult } from "@/lib/web/save-settings";

export async function checkLevers(query: string): Promise<SaveResult> {
  return attempt(() => parseLevers(new URLSearchParams(query)));
}
