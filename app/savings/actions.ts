"use server";

import { parseLevers } from "@/lib/features/savings/replay/lever-params";
import { attempt, type SaveResult } from "@/lib/server/save-settings";

export async function checkLevers(query: string): Promise<SaveResult> {
  return attempt(() => parseLevers(new URLSearchParams(query)));
}
